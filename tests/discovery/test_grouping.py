import json
from datetime import UTC, datetime

import numpy as np
import pytest

from nightdesk.commands.stories import stories
from services.discovery.grouping import Grouping
from services.discovery.outlets import Outlets
from shared.embeddings import embedder
from shared.report import Report
from shared.scripts import known_scripts
from shared.settings import Settings

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


@pytest.fixture
def grouped(tmp_path, capsys):
    def group(*titles):
        items = [
            {"title": title, "url": f"https://news.example/{n}", "published": NOW.isoformat()}
            for n, title in enumerate(titles)
        ]
        (path := tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, items)))
        stories(path)
        printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
        assert [item["title"] for item in printed] == list(titles)
        return len({item["story"] for item in printed})

    return group


def outlets(*pieces):
    counted = Outlets()
    for publisher, title, summary in pieces:
        given = {"publisher": publisher, "title": title, "summary": summary}
        counted.add(Report(url="https://news.example/", published=NOW, **given))
    return len(counted)


@pytest.mark.parametrize(
    "titles",
    [
        ("Ferry Marigold runs aground off Port Ellery", "Marigold ferry grounded near Ellery"),
        ("Blast at Ellery refinery kills 4", "Ellery Refinery Blast Kills 7"),
        ("Orbis raises ticket prices", "Ticket prices rise at Orbis"),
        ("दिल्ली में भारी बारिश से सड़कें जलमग्न", "भारी बारिश से दिल्ली की सड़कें जलमग्न हुईं"),
    ],
)
def test_reports_of_one_event_are_one_story(grouped, titles):
    assert grouped(*titles) == 1


@pytest.mark.parametrize(
    "titles",
    [
        ("Central bank raises interest rates", "Central bank cuts interest rates"),
        ("Python 3.13 released", "Python 3.14 released"),
        ("Orbis patches critical security flaw", "Quillon patches critical security flaw"),
        (
            "दिल्ली में भारी बारिश से सड़कें जलमग्न",
            "भारत ने क्रिकेट मैच जीता",
            "शेयर बाजार में तेज गिरावट",
            "नई फिल्म का ट्रेलर जारी",
            "किसानों ने आंदोलन खत्म किया",
        ),
    ],
)
def test_events_that_only_sound_alike_stay_apart(grouped, titles):
    assert grouped(*titles) == len(titles)


def test_one_outlet_counts_once_under_any_of_its_names():
    names = ("BBC", "BBC News", "bbc.co.uk", "The New York Times", "nytimes.com")
    assert outlets(*((name, f"Ferry {n}", "") for n, name in enumerate(names))) == 2


def test_carriers_of_one_text_count_once():
    text = "The ferry Marigold ran aground off Port Ellery on Monday with ninety people on board"
    carriers = [(name, f"{name} on the ferry", f"{text}, police said.") for name in "ABC"]
    assert outlets(*carriers) == 1
    assert outlets(*carriers, ("D", "Ferry aground", "Our reporter saw it happen.")) == 2


def test_meaning_counts_only_in_a_script_that_the_model_knows():
    titles = "Heavy rain floods roads in Delhi", "दिल्ली में भारी बारिश से सड़कें जलमग्न"
    reports = [
        Report(url=f"https://news.example/{n}", publisher="Gazette", title=title, published=NOW)
        for n, title in enumerate(titles)
    ]
    english = known_scripts(embedder(Settings().embedding_model).vector)
    polyglot = known_scripts(lambda _text: np.ones(1))
    alike = np.ones((2, 1), np.float32)
    assert english == {"LATIN"}
    assert [len({*Grouping(1, s).place(reports, alike)}) for s in (english, polyglot)] == [2, 1]
