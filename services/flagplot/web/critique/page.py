"""The page itself. All that is only read is in its HTML; the replays and the journal are run by its scripts."""

from flagplot.api.v1.critique_pb2 import Critique
from flagplot.web.chart import graphs
from flagplot.web.chart.plates import Plates
from flagplot.web.chart.situation import side_marks
from flagplot.web.critique import tolls, verdicts
from flagplot.web.critique.cargo import cargo
from flagplot.web.critique.enclosing import enclosure
from flagplot.web.templating import TEMPLATES

_SHEETS = ("page.css", "chart.css", "table.css", "papers.css", "plates.css", "critique/critique.css")
_SCRIPT = "critique/main.js"


def critique_page(critique: Critique, door: str = "") -> str:
    """With the `door` of a visitor's pages it is one of them. Without, it holds all that it needs."""
    names = {side.id: side.name for side in critique.briefing.sides}
    return TEMPLATES.get_template("critique/page.html").render(
        critique=critique,
        door=door,
        sheets=_SHEETS,
        script=_SCRIPT,
        enclosed=None if door else enclosure(_SHEETS, _SCRIPT),
        cargo=cargo(critique),
        names=names,
        side_marks=side_marks(critique.briefing.sides),
        passages=[passage for day in critique.journal for passage in day.passages],
        plates=Plates(critique),
        graphs=graphs.Graphs(critique),
        tolls=tolls,
        verdicts=verdicts,
    )
