"""A webhook on loopback."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PRIVATE_PATH = "/hooks/known-to-nobody"


class Receiver:
    """`status` says how to answer a message. Its refusals quote the URL, as some servers' do."""

    def __init__(self):
        self.status = lambda _message: 200
        self.accepted, self.refused = [], []
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.receiver = self
        self.address = f"127.0.0.1:{self._server.server_port}"
        self.url = f"json://{self.address}{PRIVATE_PATH}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def ids(self):
        return [message["message"].split()[0] for message in self.accepted]


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        receiver = self.server.receiver
        message = json.loads(self.rfile.read(int(self.headers["content-length"])))
        status = receiver.status(message)
        (receiver.accepted if status == 200 else receiver.refused).append(message)
        self.send_response(status)
        self.send_header("content-length", str(len(self.path)))
        self.end_headers()
        self.wfile.write(self.path.encode())

    def log_message(self, *_):
        pass
