"""A real `nightdesk up`, seen from outside."""

import os
import re
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import psutil

import nightdesk

COMMAND = [sys.executable, "-m", "nightdesk"]
DEMO = Path(nightdesk.__file__).parent / "demo"
HARBOUR_LIGHT = ["--name", "Harbour Light", "--domain", "Ocean shipping and ports"]


def eventually(check, seconds=90):
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"{check} was never true"
        time.sleep(0.05)
    return result


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


class Wire:
    def __init__(self, process, errors):
        self.process, self._errors = process, errors
        lines = "".join(process.stdout.readline() for _ in range(4))
        link = re.search(r"Feed +(\S+)", lines)
        assert link, self.said()
        self.link = httpx.URL(link[1])

    def said(self):
        return self._errors.read_text()

    def feed(self):
        """None while the gateway is away or says 503. Any other refusal is a fault."""
        with suppress(httpx.TransportError):
            reply = httpx.get(self.link, trust_env=False, verify=False)
            return None if reply.status_code == 503 else reply.raise_for_status()

    def posts(self, at_least=0):
        def enough():
            assert self.process.poll() is None, self.said()
            reply = self.feed()
            return reply and len(reply.json()["posts"]) >= at_least and reply

        return eventually(enough).json()["posts"]

    def children(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def child(self, word):
        """By its program or module."""
        (found,) = (
            child
            for child in self.children()
            if child.name() == word or f"nightdesk.{word}" in child.cmdline()
        )
        return found


@contextmanager
def up(data, *flags, port=0, **variables):
    errors = data.with_suffix(".stderr")
    with (
        errors.open("w") as file,
        subprocess.Popen(
            [*COMMAND, "up", "--data", data, "--port", str(port), *HARBOUR_LIGHT, *flags],
            env=os.environ | {"NIGHTDESK_DEFAULT_SOURCES": "false"} | variables,
            stdout=subprocess.PIPE,
            stderr=file,
            text=True,
            start_new_session=True,
        ) as process,
    ):
        try:
            yield Wire(process, errors)
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()
