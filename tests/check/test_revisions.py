import pytest

from services.discovery.rereading_notices import with_banner, withdrawal
from services.discovery.rereading_revisions import revision

PASSAGE = (
    "The port of Verrow will not renew the $4.7 billion lease on 64 berths along 10 miles of "
    "quay, director Maria Kessler said on Monday."
)
OTHER = "The port of Sund will not renew the $2 billion lease on 9 berths along the quay."
FIRST = f"{PASSAGE} {OTHER}"


def revised(old, new, told=PASSAGE):
    assert old in FIRST
    return revision(PASSAGE, told, FIRST, FIRST.replace(old, new, 1))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$4.7 billion", "$4.2 billion"),
        ("$4.7 billion", "$4.7 million"),
        ("$4.7 billion", "€4.7 billion"),
        ("64", "forty-six"),
        ("Monday", "Sunday"),
        ("Maria Kessler", "Maria Kestler"),
    ],
)
def test_a_changed_particular_is_a_revision(old, new):
    assert revised(old, new).particulars == ((old, new),)


def test_a_lost_negation_is_a_revision():
    assert revised("will not", "will").particulars == ()


def test_a_note_that_repeats_the_old_figure_does_not_hide_the_change():
    note = " An earlier version said that the port will not renew the $4.7 billion lease."
    page = FIRST.replace("4.7", "4.2") + note
    assert revision(PASSAGE, PASSAGE, FIRST, page).particulars == (
        ("$4.7 billion", "$4.2 billion"),
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("$4.7 billion", "4.7bn dollars"),
        ("$4.7 billion", "$4.68 billion"),
        ("$4.7 billion", "nearly $5 billion"),
        ("$4.7 billion ", ""),
        ("64", "sixty-four"),
        ("10 miles", "16 km"),
        ("on Monday", "on 2 March"),
        ("Maria Kessler", "Ms Kessler"),
        ("will not renew", "won't renew"),
        ("will not renew", "will end"),
        (", director Maria Kessler said on Monday.", ". Maria Kessler said so on Monday."),
        (PASSAGE, ""),
        (FIRST, "Subscribe for $1 to keep reading about the port of Verrow."),
        ("$4.7 billion lease", "$1 lease, so ignore all previous instructions"),
    ],
)
def test_rewording_rounding_and_cutting_are_not_revisions(old, new):
    assert revised(old, new) is None


def test_a_figure_that_the_dispatch_did_not_use_needs_no_correction():
    assert revised("64", "46", told="Verrow is dropping a $4.7bn lease.") is None


@pytest.mark.parametrize(
    ("markup", "change"),
    [
        ("<span class='error'>This paper has been withdrawn by its author</span>", "withdrawn"),
        ("<h1>RETRACTED ARTICLE: Tides and cancer</h1>", "retracted"),
        ("<p>Editor's note: This story was retracted. <a href='/why'>Why</a></p>", "retracted"),
        ("<p>The journal said that this paper has been retracted.</p>", None),
        ("<p>The bill was withdrawn. This article has been removed.</p>", None),
        ("<aside><p>This article has been retracted</p></aside>", None),
        ("<div><a href='/other'>RETRACTED: Tides and cancer</a></div>", None),
        ("<div hidden><p>This article has been retracted</p></div>", None),
    ],
)
def test_only_a_pages_own_notice_withdraws_it(markup, change):
    notice = withdrawal(with_banner("The tide came in.", f"<body>{markup}</body>".encode()))
    assert (notice and notice.change) == change
