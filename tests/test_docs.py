"""The manual keeps up with the product."""

import re
import shlex
from importlib import import_module
from pathlib import Path

import pytest

from nightdesk.cli import COMMANDS, app
from shared.models.providers import Model, ModelSettings, Provider
from shared.settings import FromEnvironment

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^ *```(\w*)\n(.*?)^ *```", re.DOTALL | re.MULTILINE)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text(page):
    return (ROOT / page).read_text("utf-8")


def prose(page):
    return FENCED.sub("", text(page))


def rows(page):
    """The cells of each table row, under each name in its first cell."""
    cells = (line.split("|")[1:-1] for line in prose(page).splitlines() if line.startswith("|"))
    return {name: row for row in cells for name in re.findall("`(.+?)`", row[0])}


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.fixture(scope="module")
def fields():
    for package in ("nightdesk", "services", "shared"):
        for file in (ROOT / package).rglob("*.py"):
            if "(FromEnvironment):" in text(file):
                import_module(".".join(file.relative_to(ROOT).with_suffix("").parts))
    return {
        f"NIGHTDESK_{name.upper()}": field
        for kind in FromEnvironment.__subclasses__()
        for name, field in kind.model_fields.items()
        if not name.startswith("deliver_")
    }


def test_configuration_lists_every_setting_with_its_default_and_no_other(fields):
    listed = rows("docs/configuration.md")
    assert listed.keys() == {*fields, "NIGHTDESK_DELIVER_<NAME>"}
    for name, field in fields.items():
        if isinstance(field.default, str | int | float):
            assert listed[name][1].strip().lower() == f"`{field.default}`".lower()


@each_page
def test_no_page_names_a_setting_that_does_not_exist(page, fields):
    named = re.findall(r"NIGHTDESK_(?!DELIVER_|LOG\b)[A-Z]+(?:_[A-Z]+)*", text(page))
    assert set(named) <= fields.keys()


def test_every_provider_is_listed_with_its_variables_models_and_fields():
    page, listed = text("docs/providers.md"), rows("docs/providers.md")
    for name, provider in ModelSettings.load().providers.items():
        variables = {provider.key_variable, provider.base_url_variable}
        variables |= {*provider.other_key_variables}
        variables |= {model.name_variable for model in provider.models.values()}
        assert variables - {None} <= set(re.findall("`(.+?)`", "".join(listed[name])))
    for field in (*Provider.model_fields, *Model.model_fields):
        assert re.search(rf"[`.]{field}[`.]", page), field


def test_every_command_and_verb_is_listed():
    listed = rows("docs/running.md")
    for command in COMMANDS:
        verbs = {verb for verb in app[command] if not verb.startswith("-")}
        assert set(re.findall("`(.+?)`", listed[command][1])) == verbs


@each_page
def test_the_examples_are_commands_that_parse(page):
    for _, block in FENCED.findall(text(page)):
        for line in re.findall(r"^[ $]*nightdesk ([^>|\n]*)", block, re.MULTILINE):
            app.parse_args(shlex.split(line, comments=True), exit_on_error=False)


@each_page
def test_links_and_paths_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"
    for path in re.findall(r"`((?:benchmarks|infra|services|shared|tests)/[\w./-]*)`", prose(page)):
        assert (ROOT / path).exists(), path
    for module in re.findall(r"python -m ((?:benchmarks|tests)(?:\.[a-z_]+)+)", text(page)):
        path = ROOT / module.replace(".", "/")
        assert path.with_suffix(".py").exists() or (path / "__main__.py").exists(), module


def test_the_readme_leads_to_every_page():
    linked = set(re.findall(r"\]\(docs/([\w-]+\.md)", text("README.md")))
    assert linked == {page.name for page in ROOT.glob("docs/*.md")}
