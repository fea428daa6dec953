"""A dispatch's title. Later dispatches quote it and memory keeps it, so it is checked too."""

from services.writer.check import findings
from services.writer.commission import Commission, Draft
from shared.text.planted import gives_orders
from shared.text.sifting import headline, states_news

MOST_WORDS = 12


def title(job: Commission, draft: Draft) -> str:
    """A cited headline that states the news, or else the start of the checked copy."""
    cited = [job.report(url) for url in draft.sources]
    cited.sort(key=lambda report: report.url != job.selection.url)
    fit = [
        text
        for report in cited
        if (text := headline(report.title, report.publisher))
        if not gives_orders(text) and not findings(text, report.title)
    ]
    fit.sort(key=lambda text: not states_news(text))
    return fit[0] if fit else headline(" ".join(draft.text.split()[:MOST_WORDS])) + "…"
