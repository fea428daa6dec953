import base64
import json
from datetime import UTC, datetime

import pytest

from services.discovery.listings import BadAnswer
from services.discovery.responses import read_response
from shared.links import page_key

NOW = datetime(2026, 3, 2, 9, tzinfo=UTC)


def item(title="Ferry", link="https://gazette.example/1", date="2 Mar 2026 08:00 GMT", more=""):
    return f"<item><title>{title}</title><link>{link}</link><pubDate>{date}</pubDate>{more}</item>"


def reports(*items, encoding="utf-8"):
    feed = (
        f"<?xml version='1.0' encoding='{encoding}'?><rss version='2.0'><channel>"
        f"<title>World | Gazette</title>{''.join(items)}</channel></rss>"
    )
    return [found.report for found in read_response(feed.encode(encoding), NOW)]


@pytest.mark.parametrize("encoding", ["utf-8", "iso-8859-1", "utf-16"])
def test_the_declaration_decides_the_encoding(encoding):
    [report] = reports(item("Café reopens"), encoding=encoding)
    assert (report.title, report.publisher) == ("Café reopens", "Gazette")


def test_a_bare_ampersand_costs_nothing():
    assert [r.title for r in reports(item("Salt & tide"), item())] == ["Salt & tide", "Ferry"]


def test_a_bad_or_future_date_never_leads_and_only_web_links_are_kept():
    old = item(date="1 Mar 2026 08:00 GMT")
    found = reports(item(), old, item(date="soon"), item(date="1 Jan 2099"), item(link="ftp://a/b"))
    assert [report.published.day for report in found] == [2, 1, 1, 1]


@pytest.mark.parametrize("date", ["0001-01-01T00:00:00Z", "1 Jan 1970", "2026-03-01T08:00+99:00"])
def test_an_impossible_date_costs_no_item(date):
    assert len(reports(item(), item(date=date), item(date=""))) == 3


def test_a_summary_is_plain_text():
    markup = "<p>It <b>sank</b>&amp;hellip;</p><script>x()</script><p>All safe.</p> Read more..."
    [report] = reports(item(more=f"<description><![CDATA[{markup}]]></description>"))
    assert report.summary == "It sank…\nAll safe."


def test_a_click_counter_gives_way_to_the_publishers_link():
    link = "http://www.bing.com/news/apiclick.aspx?tid=7&amp;url=https%3a%2f%2fgazette.example%2f1"
    assert reports(item(link=link))[0].url == "https://gazette.example/1"


def test_tracking_does_not_make_a_new_page_but_an_id_does():
    assert page_key("https://a.example/doc?ncid=rss") == page_key("http://www.a.example/doc")
    assert page_key("https://a.example/doc?id=1") != page_key("https://a.example/doc?id=2")
    assert page_key("https://arxiv.org/pdf/2603.1v2") == page_key("http://arxiv.org/abs/2603.1")


def test_a_hacker_news_post_without_a_link_cites_its_thread():
    hit = {"objectID": "7", "title": "Ask HN: Tides?", "url": None, "points": 12}
    [(report, _)] = read_response(json.dumps({"hits": [hit, 3]}).encode(), NOW)
    assert (report.url, report.points) == ("https://news.ycombinator.com/item?id=7", 12)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        (b"<html><body>Sign in</body></html>", "not an RSS"),
        (b"", "not an RSS"),
        (b"Your search contained a keyword that was too short.\n", "too short"),
        (b'{"hits": [', "broken JSON"),
        (
            b"<feed xmlns='http://www.w3.org/2005/Atom'><entry><title>Error</title>"
            b"<id>http://arxiv.org/api/errors#x</id><summary>bad id</summary></entry></feed>",
            "arXiv says: bad id",
        ),
    ],
)
def test_an_answer_that_is_not_news_is_an_error(body, cause):
    with pytest.raises(BadAnswer, match=cause):
        read_response(body, NOW)


def test_a_feed_served_with_no_content_type_keeps_its_text():
    body = (
        f"<?xml version='1.0' encoding='utf-8'?><rss><channel>{item('Łódź café')}</channel></rss>"
    )
    for content_type in ("", "text/xml", "text/plain"):
        [(report, _)] = read_response(body.encode(), NOW, content_type=content_type)
        assert report.title == "Łódź café"


def test_bings_times_are_pacific_and_its_reposts_are_not_the_publishers_own():
    def result(link, date, source):
        return item(link=link, date=date, more=f"<News:Source>{source}</News:Source>")

    body = (
        "<rss version='2.0' xmlns:News='https://www.bing.com/news/search?q=ferry'><channel>"
        "<link>https://www.bing.com/news/search?q=ferry</link>"
        + result("https://gazette.example/1", "1 Mar 2026 10:00 GMT", "Gazette")
        + result("https://www.msn.com/a/2", "1 Jul 2025 10:00 GMT", "Courier on MSN")
        + "</channel></rss>"
    )
    found = [
        (r.publisher, r.published.hour, r.relayed) for r, _ in read_response(body.encode(), NOW)
    ]
    assert found == [("Gazette", 18, False), ("Courier", 17, True)]


@pytest.mark.parametrize("length", [5, 200])
def test_a_google_link_gives_way_to_the_publishers_where_it_holds_one(length):
    url = f"https://gazette.example/{'a' * length}"
    size = bytes([len(url)] if len(url) < 128 else [len(url) % 128 + 128, len(url) // 128])
    mark = base64.urlsafe_b64encode(b'\x08\x13"' + size + url.encode() + b"\xd2\x01\0").decode()
    clear, opaque = reports(
        *(
            item("Ferry - Gazette", f"https://news.google.com/rss/articles/{article}?oc=5")
            for article in (mark.rstrip("="), "CBMiBkFVX3lxTA")
        )
    )
    assert (clear.url, clear.title, clear.relayed) == (url, "Ferry", False)
    assert (opaque.title, opaque.publisher, opaque.relayed) == ("Ferry", "Gazette", True)


def test_gdelts_headlines_are_put_back_together():
    title = r"U . S . ferry\'s fine is $ 4 . 7 million ( up 12 %) , says port : 1 , 200 stranded"
    row = f'"url": "https://gazette.example/1", "seendate": "20260302T081500Z", "title": "{title}"'
    [(report, _)] = read_response(f'{{"articles": [{{{row}}}]}}'.encode(), NOW)
    assert report.title == "U.S. ferry's fine is $4.7 million (up 12%), says port: 1,200 stranded"
    assert (report.publisher, f"{report.published:%H:%M}") == ("gazette.example", "08:15")
    assert read_response(b"{}", NOW) == []


def test_a_teaser_does_not_stand_in_for_the_article():
    entry = {"url": "https://gazette.example/1", "title": "Ferry", "content_text": "It sank."}
    [(report, text)] = read_response(json.dumps({"items": [entry]}).encode(), NOW)
    assert (report.summary, text) == ("It sank.", "")


def test_an_arxiv_category_feed_gives_new_papers_and_not_revisions():
    def paper(number, kind):
        abstract = f"arXiv:2603.{number}v1 Announce Type: {kind} \nAbstract: Tails point away."
        announced = f"<arxiv:announce_type>{kind}</arxiv:announce_type>"
        more = f"<description>{abstract}</description>{announced}"
        return item("Comets", f"https://arxiv.org/abs/2603.{number}", more=more)

    papers = paper(1, "new") + paper(2, "replace") + paper(3, "replace-cross")
    body = f"<rss xmlns:arxiv='http://arxiv.org/schemas/atom'><channel>{papers}</channel></rss>"
    [(report, _)] = read_response(body.encode(), NOW)
    assert (report.kind, report.publisher, report.summary) == (
        "paper",
        "arXiv",
        "Tails point away.",
    )


def test_a_date_in_the_feeds_own_language_is_understood():
    [report] = reports(item(date="Sex, 27 Fev 2026 19:42:40 -0300"))
    assert report.published == datetime(2026, 2, 27, 22, 42, 40, tzinfo=UTC)


def test_a_link_blogs_remark_is_not_put_in_another_outlets_mouth():
    body = (
        "<feed xmlns='http://www.w3.org/2005/Atom'><link href='https://blog.example/'/>"
        "<entry><title>Ferry</title><link href='https://gazette.example/1'/>"
        "<link rel='related' href='https://blog.example/9'/><summary>Shameful.</summary>"
        "</entry></feed>"
    )
    assert read_response(body.encode(), NOW)[0].report.url == "https://blog.example/9"


@pytest.mark.parametrize(
    "spelled",
    [
        "Sun, 01 Mar 2026 20:05:00 +0000",
        "SUN, 1 MAR 26 15:05 EST",
        "March 1, 2026 8:05 PM",
        "2026-03-01 21:05:00+01:00",
        "1772395500",
        "1 mars 2026 20:05",
    ],
)
def test_a_feed_may_spell_a_time_in_any_clear_way(spelled):
    entry = {"url": "https://gazette.example/1", "title": "Ferry", "date_published": spelled}
    [(from_json, _)] = read_response(json.dumps({"items": [entry]}).encode(), NOW)
    [from_xml] = reports(item(date=spelled))
    assert from_json.published == from_xml.published == datetime(2026, 3, 1, 20, 5, tzinfo=UTC)


@pytest.mark.parametrize(
    ("title", "publisher"),
    [
        ("Harbour Gazette", "Harbour Gazette"),
        ("Verrow Business News", "Verrow Business News"),
        ("Latest news", "hg.example"),
        ("Science and Technology", "hg.example"),
        ("All HG News", "hg.example"),
        ("Flux RSS du port", "hg.example"),
    ],
)
def test_a_feeds_title_is_credited_only_if_it_names_a_publisher(title, publisher):
    listed = f"<title>{title}</title>{item(link='https://hg.example/1')}"
    [found] = read_response(f"<rss version='2.0'><channel>{listed}</channel></rss>".encode(), NOW)
    assert found.report.publisher == publisher
