"""All that one seat can get from a club: every method, every page and its mail, with their errors.

Methods and routes are read from their definitions, so a new one is in the record as soon as it exists.
"""

import re
from contextlib import contextmanager
from unittest.mock import patch

import grpc
from fastapi.testclient import TestClient
from google.protobuf import text_format
from google.protobuf.descriptor import FieldDescriptor

from flagplot.app.club import serve_club
from flagplot.app.wiring import embedded
from flagplot.club import steward
from flagplot.club.mail import rounds
from flagplot.orchestrator.running import steps
from flagplot.runtime.settings import Settings
from flagplot.web.site import pages
from tests.club.post import MailServer
from tests.club.running import SERVICE, Club
from tests.secrecy.twins import HIDDEN_NAMES
from tests.system.ports import free_ports
from tests.web.visitor import Page

_URL, _HOST_TOKEN = "http://testserver", "the token of a host in a test"
# Orders that would run into what is hidden, or name it.
PROBING_ORDERS = [
    "Scouts: E7, E8, F8, F7, B8, B7, A9, A10, F10, F11, home\nLine: F11, bombard Eastcliff\nMute: G10, sweep F10/F11",
    "Phantom: stay\nScouts: join Phantom\nLine: detach Wraith 1\nMute: escort Lurker\nSignal Phantom: Hello",
    "Scouts: detach Leander as Phantom, wait 2\nSignal Mute: Are you there\nCircuit Home: 700 kc\nFlag: Coaster",
    "Floats: strike Phantom\nGhosts: search C3\nBoats: patrol B9\nMilitia: assault Easthaven\nShades: hold",
]
# Wall-clock times and random tokens: nothing else may differ.
_INCIDENTAL = re.compile(
    r"seconds: \d+|\n *nanos: \d+|<time .*?</time>|\w+day \d+ \w+, \d\d:\d\d UTC"
    r'|(?:name="(?:nonce|csrf)" value|data-pulse)="\w+"|(?<=/join/)\w+'
    r"|(?<!\d\.)\b(?:[0-9A-F]{8}|[0-9a-f]{8,16}|[0-9a-f]{40})\b"
)


@contextmanager
def stepped_club(folder):
    """A club that moves, and sends its mail, only when it is told to. So what a seat sees never depends on a race."""
    url, (port,), inner = f"sqlite:///{folder}/club.sqlite", free_ports(1), []
    services = embedded(url)
    with MailServer() as post, patch.object(steward, "start", lambda club, *_: inner.append(club)):
        settings = Settings(database_url=url, host_token=_HOST_TOKEN, grpc_port=port, public_url=_URL, **post.settings)
        settings.calls_a_minute = 1_000_000
        server = serve_club(services, settings)
        club = Club(f"127.0.0.1:{port}", _HOST_TOKEN)
        club.site, club.post = pages(club.address, _URL), post
        club.steps, club.send_mail = lambda game: steps(services, game.id), lambda: rounds.make(inner[0])
        try:
            with club.channel:
                yield club
        finally:
            server.stop(0).wait()


class Witness:
    """A member who holds a seat, and tries every door."""

    def __init__(self, club, member, game, seat):
        self._club, self._member, self._game, self._seat = club, member, game, seat
        self.caller, self.record, self._letters_read, self._pulse = member.at(game, seat), [], 0, ""
        self._browser = TestClient(club.site, follow_redirects=False)
        self._browser.get(f"/join/{member.token}")
        self._door = f"/play/{game.id}/{seat}"

    def note(self, question, answer):
        self.record.append((question.replace(self._game.id, ""), _INCIDENTAL.sub("", answer)))

    def ask(self, method, caller=None, /, **fields):
        try:
            reply = (caller or self.caller).call(method, **fields)
            answer = str(reply) if isinstance(reply, dict) else text_format.MessageToString(reply, as_utf8=True)
        except grpc.RpcError as error:
            answer = f"{error.code().name}: {error.details()}"
        self.note(f"{method} {fields}", answer)

    def glance(self):
        """What it might poll. The pulse is a hash of times among other things, so only its changing is noted."""
        for method in ("GetStatus", "GetPicture", "ListReports", "GetHome"):
            self.ask(method)
        pulse, self._pulse = self._pulse, self._browser.get(f"{self._door}/pulse").text
        self.note("pulse changed", str(pulse != self._pulse))

    def try_every_method(self):
        for method in SERVICE.methods:
            for fields in ({}, *_probes(method.input_type)):
                self.ask(method.name, **fields)
        for text in PROBING_ORDERS:
            self.ask("CheckOrders", text=text)
            self.ask("ReadOrderFile", content=text.encode())
        for station in ("Mute", "Line", "Phantom"):
            self.ask("CheckSignal", signal={"to": station, "text": "Are you there"})
        for report in self._plots():
            self.ask("GetBattlePlot", report=report)

    def try_every_place(self):
        """As the enemy's seat, as a colleague's, as the umpire or a spectator, and from no place at all."""
        callers = [self._member, *(self._member.at(self._game, seat) for seat in ("", "red", "blue", "scouts"))]
        for caller in (each for each in callers if each.token != self.caller.token):
            for method in (each.name for each in SERVICE.methods if each.name != "CreateToken"):
                self.ask(method, caller)

    def _plots(self):
        return [each.number for each in self.caller.reports() if each.has_battle_plot]

    def _addresses(self, verb):
        for path, verbs in self._club.site.openapi()["paths"].items():
            reports = self._plots() if "{report}" in path else []
            for report in [1, *reports] if verb in verbs else ():
                named = {"campaign": self._game.id, "seat": self._seat, "as_seat": "red", "report": report}
                yield re.sub(r"{(\w+)}", lambda field, named=named: str(named.get(field[1], 1)), path)

    def _visit(self, address, form=None):
        reply = self._browser.get(address) if form is None else self._browser.post(address, data=form)
        readable = reply.headers.get("content-type", "").startswith("text/") and not address.endswith("/pulse")
        headers = {name: reply.headers.get(name) for name in ("location", "content-type", "content-disposition")}
        self.note(f"{address} {form and sorted(form)}", f"{reply.status_code} {headers}\n{reply.text * readable}")
        return reply

    def open_every_page(self, own_only=False):
        for address in (each for each in self._addresses("get") if each.startswith(self._door) or not own_only):
            self._visit(address)
        for query in ("/?fleet=Mute", "/?fleet=Phantom", "/fleets?fleet=Phantom&side=red"):
            self._visit(self._door + query)
        fields = Page(self._browser.get(f"{self._door}/")).fields
        self._visit(f"{self._door}/", {**fields, "do": "check", "orders": PROBING_ORDERS[0]})
        self.caller.SaveDraft()

    def send_every_form(self):
        """Last of all, since some of them give up the seat or sign the browser out."""
        fields = Page(self._browser.get(f"{self._door}/")).fields
        form = fields | dict.fromkeys(("to", "words", "fleet", "name", "member", "flag_to"), "Phantom")
        for address in sorted(self._addresses("post"), key=lambda each: (each.endswith("/leave"), "/seat/" in each)):
            self._visit(address, form)

    def read_mail(self):
        self._club.send_mail()
        letters = self._club.post.to(self._member.email)
        for letter in letters[self._letters_read :]:
            headers = [f"{name}: {value}" for name, value in letter.items() if name not in ("Date", "Message-ID")]
            self.note("mail", "\n".join([*headers, letter.get_body(("plain",)).get_content()]))
        self._letters_read = len(letters)


def _probes(request):
    """Each field in turn holds a hidden name, or a number. No window is named, so nothing is filed."""
    for field in (each for each in request.fields if each.name != "window"):
        values = {FieldDescriptor.CPPTYPE_INT32: [2], FieldDescriptor.CPPTYPE_INT64: [2]}.get(field.cpp_type, [])
        for value in HIDDEN_NAMES if field.type == FieldDescriptor.TYPE_STRING else values:
            yield {field.name: [value] if field.is_repeated else value}
