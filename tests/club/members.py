"""Members of a running club."""

import secrets

from flagplot.api.v1.club_pb2_grpc import ClubServiceStub
from tests.club.running import Caller


class Member(Caller):
    def __init__(self, club, name, email, invitation):
        super().__init__(ClubServiceStub(club.channel), club.caller(invitation).SignIn(label="A test").token)
        self._club, self.name, self.email, self.invitation = club, name, email, invitation

    def at(self, game, seat=""):
        """The same member, calling from a seat or, with none, as the umpire or a spectator."""
        return self._club.caller(f"{self.token}@{game.id}/{seat}" if seat else f"{self.token}@{game.id}")


def new_name():
    return f"Member {secrets.token_hex(4)}"


def enrol(club, name="", role="PLAYER"):
    """Invited, and signed in."""
    name = name or new_name()
    email = f"{name.lower().replace(' ', '.')}@example.org"
    return Member(club, name, email, club.host.InviteMember(name=name, email=email, role=role).invitation)
