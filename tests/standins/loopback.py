"""An HTTP server on a free loopback port, for the length of a `with`."""

import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Loopback:
    """`answer` is given each request, of any method, and returns (status, headers, body)."""

    def __init__(self, answer, port=0):
        self._server = ThreadingHTTPServer(("127.0.0.1", port), _Request)
        self._server.answer = answer
        self.address = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.address}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class _Request(BaseHTTPRequestHandler):
    def _serve(self):
        self.body = self.rfile.read(int(self.headers.get("content-length", 0)))
        status, headers, body = self.server.answer(self)
        # A client that has timed out is no longer listening.
        with suppress(ConnectionError):
            self.send_response_only(status)
            for name, value in {**headers, "content-length": len(body)}.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(body)

    do_GET = do_POST = do_DELETE = do_OPTIONS = _serve  # noqa: N815 (the base class's names)
