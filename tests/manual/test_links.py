import re
from functools import cache

import pytest

from tests.manual.pages import DOCS, PAGES, ROOT, page, prose, title


@cache
def anchors(path):
    """As GitHub makes them. Of headings that are alike, only the first can be linked to by its plain name."""
    headings = re.findall(r"^#+ (.*)", prose(page(path)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(path):
    """Each link within the project: as written, its file and its anchor."""
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", prose(page(path))):
        file, _, anchor = link.partition("#")
        yield link, (path.parent / file).resolve() if file else path, anchor


@pytest.mark.parametrize("path", PAGES, ids=title)
def test_every_link_leads_to_a_file_and_a_heading_that_exist(path):
    assert [link for link, to, anchor in links(path) if not to.exists() or (anchor and anchor not in anchors(to))] == []


@pytest.mark.parametrize("path", PAGES, ids=title)
def test_every_file_that_is_named_in_passing_exists(path):
    named = re.findall(r"[` ]((?:tests|benchmarks|infra|examples|proto|services|shared)/[\w/.-]*)`", page(path))
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_every_page_is_within_two_links_of_the_readme():
    near = {to for _, to, _ in links(ROOT / "README.md") if to.suffix == ".md"}
    assert set(DOCS.glob("*.md")) <= near
    assert set(PAGES[1:]) <= near | {to for each in near for _, to, _ in links(each)}


def test_every_page_that_the_source_names_exists():
    kinds = (".py", ".html", ".js", ".proto", ".yml", ".yaml")
    sources = [ROOT / "Makefile", ROOT / "docker-compose.yml"]
    for folder in ("services", "shared", "proto", "infra", "tests", "benchmarks", "examples"):
        sources += [each for each in (ROOT / folder).rglob("*.*") if each.suffix in kinds]
    named = {name for each in sources for name in re.findall(r"\bdocs/[\w/-]+\.md", each.read_text("utf-8"))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []
