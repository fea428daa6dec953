import os
import subprocess

import pytest
from cyclopts import ValidationError

from nightdesk.cli import app
from nightdesk.commands.tick import tick
from shared.errors import NightdeskError
from tests.premises.wire import COMMAND, DEMO


@pytest.mark.parametrize(
    "words", ["status", "tick", "models disable groq", "deliver disable team", "audit rebuild"]
)
def test_a_mistyped_folder_does_not_pass_for_an_empty_wire(tmp_path, words):
    with pytest.raises(ValidationError, match="There is no wire in"):
        app([*words.split(), "--data", str(tmp_path / "typo")], exit_on_error=False)
    assert not (tmp_path / "typo").exists()


def test_a_closed_pipe_ends_a_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ended = subprocess.run([*COMMAND, "read", DEMO], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ended.returncode, ended.stderr) == (141, b"")


def test_a_tick_does_not_wait_for_a_wire_that_is_not_running(settings):
    with pytest.raises(NightdeskError, match="Discovery is not running"):
        tick(wait=True, data=settings.data)
