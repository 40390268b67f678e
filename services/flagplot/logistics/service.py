"""The logistics service, as the wirings see it."""

from flagplot.engine.v1.logistics_pb2 import DESCRIPTOR
from flagplot.logistics.rulings import rule_fortunes
from flagplot.logistics.settling import settle
from flagplot.runtime.service import Service
from flagplot.runtime.theatres import ruling

SERVICE = Service(
    DESCRIPTOR.services_by_name["LogisticsService"], Settle=ruling(settle), RuleFortunes=ruling(rule_fortunes)
)
