"""NATS without root: Debian 13's package on Debian, and its makers' release elsewhere."""

import hashlib
import io
import platform
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx

from shared.errors import NightdeskError

VERSION = "v2.10.29"
RELEASES = "https://github.com/nats-io/nats-server/releases/download"
KEYRING = "/usr/share/keyrings/debian-archive-keyring.gpg"
ARCHITECTURES = {"x86_64": "amd64", "aarch64": "arm64", "armv7l": "arm7"}


def fetch(prefix: Path) -> None:
    binary = prefix / "bin" / "nats-server"
    binary.write_bytes(from_debian() if _on_debian() else from_makers(RELEASES))
    binary.chmod(0o755)


def from_makers(releases: str) -> bytes:
    machine = ARCHITECTURES.get(platform.machine(), platform.machine())
    name = f"nats-server-{VERSION}-{platform.system().lower()}-{machine}"
    with httpx.Client(base_url=f"{releases}/{VERSION}", follow_redirects=True, timeout=60) as web:
        sums = web.get("SHA256SUMS").raise_for_status().text
        packed = web.get(f"{name}.tar.gz").raise_for_status().content
    signed_for = [hashlib.sha256(packed).hexdigest(), f"{name}.tar.gz"]
    if signed_for not in (line.split() for line in sums.splitlines()):
        raise NightdeskError(f"{name}.tar.gz does not match its published checksum.")
    with tarfile.open(fileobj=io.BytesIO(packed)) as release:
        if binary := release.extractfile(f"{name}/nats-server"):
            return binary.read()
    raise NightdeskError(f"{name}.tar.gz holds no server.")


def from_debian() -> bytes:
    """apt checks the signatures, in a private state that leaves the system's own untouched."""
    with TemporaryDirectory() as temporary:
        folder = Path(temporary)
        for name in ("lists/partial", "cache/archives/partial"):
            (folder / name).mkdir(parents=True)
        (folder / "sources.list").write_text(f"deb [signed-by={KEYRING}] {_mirror()} trixie main\n")
        (folder / "apt.conf").write_text(
            f'Dir::Etc::sourcelist "{folder}/sources.list"; Dir::Etc::sourceparts "-";\n'
            f'Dir::State::lists "{folder}/lists"; Dir::State::status "/dev/null";\n'
            f'Dir::Cache "{folder}/cache"; Acquire::Languages "none";\n'
            "#clear APT::Update::Pre-Invoke;\n"
            "#clear APT::Update::Post-Invoke;\n"
            "#clear APT::Update::Post-Invoke-Success;\n"
        )
        _run(folder, "apt-get", "-c", "apt.conf", "update", "--error-on=any")
        _run(folder, "apt-get", "-c", "apt.conf", "download", "nats-server")
        _run(folder, "dpkg-deb", "-x", next(folder.glob("*.deb")).name, "unpacked")
        return (folder / "unpacked/usr/sbin/nats-server").read_bytes()


def _on_debian() -> bool:
    try:
        return platform.freedesktop_os_release()["ID"] == "debian"
    except OSError:
        return False


def _mirror() -> str:
    """The system's own. Security updates have an archive apart, which lacks the package."""
    listed = _run(Path("/"), "apt-get", "indextargets", "--no-release-info", "--format=$(REPO_URI)")
    mirrors = (
        uri for uri in listed.split() if uri.rstrip("/").endswith(("/debian", "debian.list"))
    )
    if mirror := next(mirrors, None):
        return mirror
    raise NightdeskError("apt's sources name no mirror of Debian's main archive.")


def _run(folder: Path, *command: str) -> str:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)
    if done.returncode:
        raise NightdeskError(f"{command[0]} said: {done.stderr.strip()}")
    return done.stdout
