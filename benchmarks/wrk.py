"""Load from `wrk -t1 -c32`."""

import re
import shutil
import subprocess
import sys

from benchmarks.serving import Server


def require_wrk() -> None:
    if not shutil.which("wrk"):
        sys.exit("This benchmark needs wrk on PATH: `apt-get install wrk` or `brew install wrk`.")


def requests_a_second(server: Server, path: str, seconds: int) -> float:
    """A run in which any request fails has no figure."""
    command = ["wrk", "-t1", "-c32", f"-d{seconds}s", str(server.http.base_url.join(path))]
    said = subprocess.check_output(command, text=True)
    rate = re.search(r"Requests/sec:\s+([\d.]+)", said)
    if not rate or "Non-2xx" in said or "Socket errors" in said:
        sys.exit(f"Some requests failed.\n{said}")
    return float(rate[1])
