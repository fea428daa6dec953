import json
from datetime import UTC, datetime

import pytest

from services.discovery.responses import BadAnswer, read_response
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
