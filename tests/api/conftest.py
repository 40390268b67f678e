from tests.club.fixtures import club, finished, game

__all__ = ["club", "finished", "game"]
