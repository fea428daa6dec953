"""What can happen to an exported file. No servers."""

import gzip
import hashlib
import json
import random
import tracemalloc
from datetime import UTC, datetime

import pytest

from nightdesk.audit.chains import verify_export
from nightdesk.audit.export import Sealer
from shared.entry import Entry, digest
from shared.errors import NightdeskError
from shared.log import Record
from tests.gateway.given import cycle

AT = datetime(2026, 3, 2, tzinfo=UTC)


def records(count):
    """On two subjects in turn."""
    last = {}
    for n in range(count):
        subject, events = f"log.agent.{n % 2}", (cycle(why=f"Quiet é {n}."),)
        prev = last.get(subject, "")
        entry = Entry(
            subject=subject, seq=n // 2 + 1, at=AT, cause="", by="", prev=prev, events=events
        )
        raw = entry.model_dump_json().encode()
        last[subject] = digest(raw)
        yield Record(n + 1, subject, raw)


def exported(log):
    sealer = Sealer()
    return [sealer.opening(), *map(sealer.line, log), sealer.closing()]


LINES = exported(records(6))
WHOLE = b"".join(LINES)


@pytest.fixture
def verify(tmp_path):
    def saved(*lines, seal=None):
        (tmp_path / "log").write_bytes(b"".join(lines))
        return verify_export(tmp_path / "log", seal)

    return saved


def places(findings):
    return [fault.where for fault in findings.faults]


def test_any_changed_byte_is_found_on_its_own_line(verify):
    for at in random.Random(1).sample(range(len(WHOLE)), 200):
        if WHOLE[at] != ord("\n"):
            found = verify(WHOLE[:at], b"~", WHOLE[at + 1 :])
            assert places(found)[0] == "line " + str(WHOLE.count(b"\n", 0, at) + 1)


@pytest.mark.parametrize("n", range(len(LINES) - 1))
def test_a_dropped_doubled_or_reordered_line_is_located(verify, n):
    before, line, following, after = LINES[:n], LINES[n], LINES[n + 1], LINES[n + 2 :]
    (dropped,) = verify(*before, following, *after).faults
    assert str(dropped).startswith(f"line {n + 1}: n={n} is missing")
    (doubled,) = verify(*before, line, line, following, *after).faults
    assert str(doubled) == f"line {n + 2}: It is n={n} again: doubled."
    assert places(verify(*before, following, line, *after))[:2] == [
        f"line {n + 1}",
        f"line {n + 2}",
    ]


def test_an_export_cut_off_anywhere_says_where_it_stops(verify):
    for length in range(6, len(WHOLE) - 1, 37):
        kept = WHOLE[:length]
        last = verify(kept).faults[-1]
        assert (last.where, "cut off" in last.what) == (
            f"after line {len(kept.splitlines())}",
            True,
        )


def test_a_subjects_last_entry_cannot_be_edited_even_with_a_new_seal(verify):
    start = LINES[6].replace(b"Quiet", b"Noisy").rpartition(b',"seal"')[0]
    forged = b'%b,"seal":"%b"}\n' % (start, hashlib.sha256(start).hexdigest().encode())
    (fault,) = verify(*LINES[:6], forged, LINES[7]).faults
    assert str(fault).startswith("line 8: It does not follow line 7")


def test_a_file_sealed_all_over_again_is_caught_by_the_logs_chain_or_a_kept_seal(verify):
    def forged(n):
        was = f"é {n}".encode()
        return exported(record._replace(raw=record.raw.replace(was, b"x")) for record in records(6))

    (fault,) = verify(*forged(0)).faults
    assert str(fault).startswith("line 4: On log.agent.0 it does not follow line 2")
    kept = verify(WHOLE).seal
    assert places(verify(*forged(5), seal=kept)) == ["--seal"]
    assert places(verify(*exported(records(5)), seal=kept)) == ["--seal"]
    assert places(verify(*exported(records(9)), seal=kept)) == []


@pytest.mark.parametrize(
    "saved",
    [
        WHOLE.replace(b"\n", b"\r\n"),
        b"\xef\xbb\xbf" + WHOLE,
        WHOLE.strip(),
        b"\n" + WHOLE + b"\n \n",
    ],
    ids=["crlf", "bom", "no last newline", "blank lines"],
)
def test_an_export_saved_again_by_an_editor_still_verifies(verify, saved):
    found = verify(saved)
    assert (found.faults, found.entries, found.seal) == ([], 6, verify(WHOLE).seal)


@pytest.mark.parametrize(
    ("saved", "why"),
    [
        (WHOLE.decode().encode("utf-16"), "UTF-16"),
        (gzip.compress(WHOLE), "compressed"),
        (WHOLE.replace(b"\n", b"\r"), "CR alone"),
        ("\n".join(json.dumps(json.loads(line)) for line in LINES).encode(), "JSON tool"),
        (b"title,url\n", "not an export"),
        (b"", "empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_verified_says_why(verify, saved, why):
    with pytest.raises(NightdeskError, match=why):
        verify(saved)


def test_memory_does_not_grow_with_the_export(verify, tmp_path):
    assert verify(*exported(records(1500))).entries == 1500
    tracemalloc.start()
    verify_export(tmp_path / "log")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < (tmp_path / "log").stat().st_size / 10


@pytest.mark.parametrize("subject", ["clippings.items", "log.>", "log.agent.a b"])
def test_an_export_cannot_name_a_subject_outside_the_log(verify, subject):
    found = verify(*exported([Record(1, subject, b"{}")]))
    assert (found.damaged, places(found)) == (True, ["line 2"])
