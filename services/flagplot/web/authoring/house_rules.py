"""The tables that no book gives, each figure with its meaning and its bounds."""

from flagplot.web.authoring.forms import Field, Script, Section, group


def house_rules(script: Script) -> list[Section]:
    sections = []
    for table in script.choices.house_rules:
        fields = [
            Field(
                each.name, each.means, "rule", _plain(each.usual), hint=f"{_plain(each.least)} to {_plain(each.most)}"
            )
            for each in table.figures
        ]
        figures = group(script, ("house_rules", table.name), fields)
        changed = sum(map(bool, figures.shown.values()))
        sections.append(Section(table.title, [figures], table.summary, folded=f"{changed} changed" if changed else ""))
    return sections


def _plain(figure: float) -> str:
    return f"{figure:.10g}"
