import json
import sys

import pytest

from nightdesk.commands.check import check
from shared.errors import NightdeskError

GOOD = json.dumps({"source": "The ferry carried 40 cars.", "claim": "It carried forty cars."})


def test_each_claim_gets_its_answer_in_order(tmp_path, capsys):
    (file := tmp_path / "claims.jsonl").write_text(
        f"\ufeff{GOOD}\r\n\r\n{GOOD.replace('forty', 'fifty')}\r\n{GOOD}", encoding="utf-8"
    )
    check(file)
    assert list(map(json.loads, capsys.readouterr().out.splitlines())) == [
        {"supported": True, "findings": []},
        {"supported": False, "findings": ["The number fifty is not in the source."]},
        {"supported": True, "findings": []},
    ]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"source": "x"}', '"claim" is missing'),
        ('{"source": " ", "claim": "x"}', '"source" is blank'),
        (json.dumps({"source": "x", "claim": "x" * 20_001}), "20,000 characters"),
        ('{"source": ', "JSON"),
    ],
    ids=["missing", "blank", "long", "cut off"],
)
def test_a_bad_line_is_named_before_any_answer(tmp_path, capsys, line, cause):
    (file := tmp_path / "claims.jsonl").write_text(f"{GOOD}\n{line}\n")
    with pytest.raises(NightdeskError, match=f"line 2: .*{cause}"):
        check(file)
    assert capsys.readouterr().out == ""


def test_the_local_model_sees_what_the_rules_cannot(tmp_path, capsys):
    pytest.importorskip("transformers", reason="It needs the entailment extra.")
    claims = ("Zenith now belongs to Acme.", "Zenith bought Acme.")
    lines = (json.dumps({"source": "Acme has bought Zenith.", "claim": c}) for c in claims)
    (file := tmp_path / "claims.jsonl").write_text("\n".join(lines))
    check(file, entailment="local")
    answers = map(json.loads, capsys.readouterr().out.splitlines())
    assert [answer["supported"] for answer in answers] == [True, False]


def test_local_entailment_without_its_extra_says_what_to_install(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    monkeypatch.setenv("NIGHTDESK_ENTAILMENT_MODEL", "not-yet-loaded")
    (file := tmp_path / "claims.jsonl").write_text(GOOD)
    with pytest.raises(NightdeskError, match=r"\[entailment\]"):
        check(file, entailment="local")
