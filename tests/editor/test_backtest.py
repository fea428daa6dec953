import json
import subprocess
import sys
from datetime import datetime, timedelta
from importlib.resources import files
from itertools import pairwise

DEMO = str(files("nightdesk") / "demo")


def backtest(*words):
    command = [sys.executable, "-m", "nightdesk", "backtest", *words]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_backtest_files_on_a_live_beat_and_nothing_on_an_empty_one():
    run = backtest(DEMO, "--domain", "Ocean shipping and ports", "--domain", "Origami", "--json")
    shipping, origami = json.loads(run.stdout)["agents"]
    times = [datetime.fromisoformat(post["createdAt"]) for post in shipping["posts"]]
    assert len(times) >= 5
    assert all(later - sooner >= timedelta(minutes=90) for later, sooner in pairwise(times))
    assert len({post["sources"][0] for post in shipping["posts"]}) == len(times)
    assert (origami["posts"], shipping["usage"]) == ([], {"calls": 0, "tokens": 0})


def test_a_missing_archive_is_named_without_a_traceback():
    run = backtest("nowhere.jsonl", "--domain", "Shipping")
    assert (run.returncode, "nowhere.jsonl" in run.stderr, "Traceback" in run.stderr) == (
        1,
        True,
        False,
    )
