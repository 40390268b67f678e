"""The movement service, as the wirings see it."""

from flagplot.engine.v1.movement_pb2 import DESCRIPTOR
from flagplot.movement.advance import advance
from flagplot.movement.rulings import rule_forces
from flagplot.runtime.service import Service
from flagplot.runtime.theatres import ruling

SERVICE = Service(
    DESCRIPTOR.services_by_name["MovementService"], Advance=ruling(advance), RuleForces=ruling(rule_forces)
)
