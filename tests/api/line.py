"""A relay on loopback that can go dead as a router does, telling neither end."""

import select
import socket
import threading


class Line:
    def __init__(self, to):
        host, _, port = to.rpartition(":")
        self._listener, self._far = socket.create_server(("127.0.0.1", 0)), socket.create_connection((host, int(port)))
        self._near, self._dead = None, threading.Event()
        self.address = f"127.0.0.1:{self._listener.getsockname()[1]}"
        self._relay = threading.Thread(target=self._carry, daemon=True)
        self._relay.start()

    def _carry(self):
        self._near, _ = self._listener.accept()
        other = {self._near: self._far, self._far: self._near}
        while not self._dead.is_set():
            for end in select.select([*other], [], [], 0.05)[0]:
                other[end].sendall(end.recv(65_536))

    def go_dead(self):
        self._dead.set()
        self._relay.join(1)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.go_dead()
        for each in filter(None, (self._listener, self._near, self._far)):
            each.close()
