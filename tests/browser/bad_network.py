"""A relay on loopback that mistreats WebSockets, as some browsers and proxies do."""

import re
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class BadNetwork(ThreadingTCPServer):
    """With `hangs`, a socket gets no answer and holds up every request until it is closed. Else it is cut."""

    daemon_threads = True
    request_queue_size = 64

    def __init__(self, port, *, hangs):
        super().__init__(("127.0.0.1", 0), _Relay)
        self.target, self.hangs, self.sockets = port, hangs, 0
        self.one_at_a_time = threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def link(self, url):
        return url.replace(f":{self.target}/", f":{self.server_address[1]}/")

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _Relay(BaseRequestHandler):
    def handle(self):
        with suppress(OSError):
            if re.match(rb"GET \S+/live[? ]", self.request.recv(200, socket.MSG_PEEK)):  # and not live.js
                self.server.sockets += 1
                with self.server.one_at_a_time:
                    while self.server.hangs and self.request.recv(65536):
                        continue
                return
            with socket.create_connection(("127.0.0.1", self.server.target)) as table:
                threading.Thread(target=self.carry, args=(table, self.request), daemon=True).start()
                self.carry(self.request, table)

    def carry(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                with self.server.one_at_a_time:
                    pass
                sink.sendall(data)
        with suppress(OSError):
            sink.shutdown(socket.SHUT_RDWR)
