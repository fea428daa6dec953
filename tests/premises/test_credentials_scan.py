import subprocess
from pathlib import Path

import pytest

SCAN = Path(__file__).parents[2] / ".ci/credentials"


@pytest.mark.parametrize(
    ("text", "clean"),
    [
        ("GROQ_API_KEY=your-key-here", True),
        ("key = 'gsk_" + "a1B2" * 13 + "'", False),
        ("-----BEGIN RSA " + "private key".upper() + "-----", False),
    ],
    ids=["placeholder", "provider key", "private key"],
)
def test_a_committed_credential_fails_the_build(tmp_path, text, clean):
    (tmp_path / "notes.txt").write_text(text)
    subprocess.run("git init -q && git add .", shell=True, cwd=tmp_path, check=True)
    scan = subprocess.run([SCAN], cwd=tmp_path, capture_output=True, text=True)
    assert (scan.returncode == 0, "notes.txt" not in scan.stdout) == (clean, clean)
