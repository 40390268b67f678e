from tests.club.fixtures import club
from tests.web.conftest import http, visit

__all__ = ["club", "http", "visit"]
