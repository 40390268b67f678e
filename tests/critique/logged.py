"""A game that keeps its log, and can be wound back."""

import gzip

from flagplot.club.critique.assembling import critique_of
from flagplot.engine.v1.log_pb2 import Charter, Export
from flagplot.engine.v1.orders_pb2 import Orders
from flagplot.orchestrator.entries import entry_for
from flagplot.orchestrator.export import FORMAT_VERSION
from flagplot.rules.chain import founding_hash
from flagplot.rules.names import UMPIRE_SEAT
from tests.campaign.game import ALWAYS_MEET, Game, fleet, scenario

HOSTILE = """</script><img src=x onerror=alert(1)> & "so" on"""


class Logged(Game):
    def __init__(self, *given, **terms):
        self.log, self._done, self._parent = [], [], 0
        super().__init__(*given, **terms)

    @property
    def charter(self):
        briefings = self.briefings.values()
        return Charter(
            scenario="trial", setting_digest=self.theatre.digest, seed=self.umpires.seed, briefings=briefings
        )

    def _take(self, done):
        chained = self.log[self._parent - 1].hash if self._parent else founding_hash(self.charter.SerializeToString())
        self.log.append(entry_for(done, self._parent, chained))
        self.log[-1].seq = self._parent = len(self.log)
        self._done.append(done)
        super()._take(done)

    def rewind(self, seq):
        self._parent = seq
        super()._take(self._done[seq - 1])
        return self

    def rule(self, ruling):
        self._orders[UMPIRE_SEAT] = Orders(seat=UMPIRE_SEAT, ruling=ruling)
        return self

    def critique(self):
        return critique_of(self.theatre, self.charter, self.log)

    def export(self):
        charter, setting = self.charter.SerializeToString(), self.theatre.stored
        whole = Export(format_version=FORMAT_VERSION, charter=charter, setting=setting, entries=self.log)
        return gzip.compress(whole.SerializeToString())


def duel():
    """Harwood is first sent north, and that is wound back. Then he meets Spee in C6, while Hood passes to the south."""
    blue = {"Harwood": fleet("C5", Battlecruiser="Ajax"), "Hood": fleet("F3", Cruiser="Leander")}
    red = {"Spee": fleet("C7", Cruiser="Emden"), "Müller": fleet("F5", Cruiser="Dresden")}
    game = Logged(scenario(blue, red, house={"contact": ALWAYS_MEET}, turns=2))
    game.order("Harwood: intercept, B5, wait 1\nMemorandum: A false start.").play().rewind(1)
    game.order(f"Harwood: intercept, C6, wait 1, engage, never run\nMemorandum: {HOSTILE}")
    return game.order("Spee: intercept, C6, wait 1, engage, never run", "red").finish()
