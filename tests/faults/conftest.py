from tests.club.fixtures import club

__all__ = ["club"]
