"""The services, as one campaign calls on them for rulings."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from flagplot.engine.v1.world_pb2 import World
from flagplot.orchestrator.services import Services
from flagplot.rules.theatre import Theatre
from flagplot.runtime.theatres import Reply, Request, ask, in_force


@dataclass(frozen=True)
class Umpires:
    services: Services
    theatre: Theatre
    seed: str

    def under(self, world: World) -> "Umpires":
        """With the changes of rules that this World holds (NCC 7.11)."""
        return replace(self, theatre=in_force(self.theatre, world.amendment))

    def rule(self, method: Callable[[Request], Reply], request: Request) -> Reply:
        """A ruling, made with the campaign's dice."""
        return ask(method, request, self.theatre, self.seed)

    def consult(self, method: Callable[[Request], Reply], request: Request, private_seed: str = "") -> Reply:
        """A commander's own thinking, which must not be able to foresee the campaign's dice."""
        return ask(method, request, self.theatre, private_seed)
