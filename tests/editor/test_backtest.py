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


ABROAD = {
    "Seeschifffahrt": [
        (
            "Streik legt Seeschifffahrt in Verrow lahm",
            "Ein Streik der Lotsen hat die Seeschifffahrt vor Verrow am Montag gestoppt. Nach "
            "Angaben der Behörde warten 64 Frachter vor der Schleuse, darunter 17 Tanker mit Öl. "
            "Die Gespräche über höhere Löhne sollen erst am Freitag fortgesetzt werden.",
        ),
        (
            "Neue Abgabe für Seeschifffahrt beschlossen",
            "Das Parlament hat eine Abgabe auf Abgase der Seeschifffahrt beschlossen. Reedereien "
            "zahlen ab Juli 90 Euro je Tonne, womit der Staat neue Anlagen für Landstrom baut.",
        ),
    ],
    "海運": [
        (
            "水先人のストで海運が停止",
            "水先人のストライキにより、ベロー沖の海運が2日朝から止まっている。"
            "当局によると、水門の手前で貨物船64隻が待機しており、再開の見通しは立っていない。",
        ),
        (
            "海運の排ガスに新たな課税",
            "議会は海運会社の排ガスに課税する法律を賛成多数で可決した。"
            "7月から1トンあたり90ユーロを徴収し、税収は陸上電源の整備にあてる方針だ。",
        ),
    ],
}


def test_a_wire_in_another_language_files_each_of_its_stories(tmp_path):
    items = [
        {
            "title": title,
            "summary": summary,
            "url": f"https://kurier.example/{len(domain)}/{day}",
            "publisher": "Kurier",
            "published": f"2026-03-0{day}T01:00:00Z",
        }
        for domain, stories in ABROAD.items()
        for day, (title, summary) in enumerate([*stories, ("-", "")], 2)
    ]
    (archive := tmp_path / "abroad.jsonl").write_text("\n".join(map(json.dumps, items)))
    run = backtest(archive, *(word for domain in ABROAD for word in ("--domain", domain)), "--json")
    for agent in json.loads(run.stdout)["agents"]:
        stories = ABROAD[agent["persona"]["domain"]]
        for post, (_, summary) in zip(reversed(agent["posts"]), stories, strict=True):
            assert summary[-20:] in post["text"]
