from tests.club.fixtures import club, game

__all__ = ["club", "game"]
