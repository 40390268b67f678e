"""The README and the docs, for tests that hold them to what they say."""

import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
DOCS = ROOT / "docs"
PAGES = [ROOT / "README.md", *sorted(DOCS.rglob("*.md"))]
_FENCED = re.compile(r"^```(.*?)\n(.*?)^```$", re.DOTALL | re.MULTILINE)


def page(name):
    return (DOCS / name).read_text("utf-8")


def section(name, heading):
    return page(name).split(f"\n## {heading}\n")[1].partition("\n## ")[0]


def blocks(text, language):
    return [block for marked, block in _FENCED.findall(text) if marked == language]


def prose(text):
    return _FENCED.sub("", text)


def title(path):
    return str(path.relative_to(ROOT))
