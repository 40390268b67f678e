"""The air worker, as the wirings see it."""

from flagplot.air.raid import fight_raid
from flagplot.engine.v1 import air_pb2
from flagplot.runtime.service import Service
from flagplot.runtime.theatres import ruling

SERVICE = Service(air_pb2.DESCRIPTOR.services_by_name["AirService"], FightRaid=ruling(fight_raid))
