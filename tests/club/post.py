"""A real mail server on loopback."""

import re
from email import message_from_bytes, policy

from aiosmtpd.controller import Controller

from tests.club.running import until
from tests.system.ports import free_ports


class MailServer:
    """`refusals` holds what to answer for an address, in place of taking its mail."""

    def __init__(self, **options):
        self.port, self.letters, self.refusals, self._options = free_ports(1)[0], [], {}, options
        self.settings = dict(smtp_url=f"smtp://127.0.0.1:{self.port}", mail_from="Flagplot <club@example.org>")

    def __enter__(self):
        self._running = Controller(self, "127.0.0.1", self.port, server_hostname="localhost", **self._options)
        self._running.start()
        return self

    def __exit__(self, *_):
        self._running.stop()

    async def handle_RCPT(self, server, session, envelope, address, options):  # noqa: N802
        if address not in self.refusals:
            envelope.rcpt_tos.append(address)
        return self.refusals.get(address, "250 OK")

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.letters.append((envelope.rcpt_tos, message_from_bytes(envelope.content, policy=policy.default)))
        return "250 OK"

    def to(self, address, subject=""):
        return [letter for to, letter in self.letters if address in to and subject in letter["Subject"]]

    def awaited(self, address, subject):
        return until(lambda: self.to(address, subject))[0]


def token_in(letter):
    return re.search(r"/join/(\w+)", letter.get_content())[1]
