from tests.club.fixtures import club, finished
from tests.web.conftest import game, http, visit

__all__ = ["club", "finished", "game", "http", "visit"]
