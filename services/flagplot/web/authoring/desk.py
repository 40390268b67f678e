"""What every page about one scenario has."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated
from urllib.parse import quote, urlencode

from fastapi import Depends, Response

from flagplot.api.v1.scenarios_pb2 import GetSavedScenarioRequest, ScenarioDraft, ScenarioFault
from flagplot.web.authoring.forms import WITHIN, Script
from flagplot.web.pages import page
from flagplot.web.visits import Visit, Visitor

# The page whose form has a place, by the first pattern that the place matches.
_MENDED_ON = {
    r"house_rules > ": "rules",
    r"(guns|torpedoes) > |class_list$": "classes",
    r"chart$": "chart",
    r"sides > [^>]+ > (objectives|minefields|batteries|troops)|roads > ": "aims",
    r"sides > [^>]+ > fleets > [^>]+( > (port|zone|at|may_start_at))?$": "fleets",
    r"sides > [^>]+ > fleets > [^>]+ > standing > (stance|wireless_silence|jam)$": "fleets",
    r"sides > [^>]+ > (circuits|direction_finders) > ": "",
    r"sides > [^>]+ > (name|countries|allies|seats > .+)$|weather > |(title|start|turns|hours_ahead_of_gmt)$": "",
}


@dataclass
class Desk:
    visit: Visit
    id: str
    # What this request has saved, if anything.
    saved: ScenarioDraft | None = None

    @property
    def draft(self) -> ScenarioDraft:
        return self.saved or self.visit.once(ScenarioDraft, lambda: self.revision(0))

    def revision(self, number: int) -> ScenarioDraft:
        return self.visit.club.GetSavedScenario(GetSavedScenarioRequest(id=self.id, revision=number)).draft

    @cached_property
    def script(self) -> Script:
        return Script(self.draft)

    @property
    def base(self) -> str:
        return f"{self.visit.door}/scenarios/{quote(self.id, safe='')}"

    def form_for(self, fault: ScenarioFault) -> str:
        """The address of the form on which it can be mended, if there is one."""
        first, _, rest = fault.place.partition(WITHIN)
        if first == "classes" and rest:
            return f"{self.base}/class?{urlencode({'name': rest.partition(WITHIN)[0]})}"
        return next((f"{self.base}/{to}" for pattern, to in _MENDED_ON.items() if re.match(pattern, fault.place)), "")

    def page(self, template: str, complaint: str = "", **context: object) -> Response:
        usual: dict[str, object] = dict(desk=self, draft=self.draft, complaint=complaint, notes=[], typed={})
        return page(self.visit, f"scenario/{template}.html", 422 if complaint else 200, **usual | context)


def _desk(visit: Visitor, scenario: str) -> Desk:
    return Desk(visit, scenario)


AtDesk = Annotated[Desk, Depends(_desk)]


def attachment(content: bytes, file_name: str, media_type: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{file_name}"'}
    return Response(content, headers=headers, media_type=media_type)
