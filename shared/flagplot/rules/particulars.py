"""What the rules ask about every ship in every move, as plain values, which are far quicker to read than a message."""

from dataclasses import dataclass

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.condition import Size, apparent_size, size_of


@dataclass(frozen=True, slots=True)
class Particulars:
    ship_class: ShipClass
    type: ShipClass.Type.ValueType
    size: Size
    apparent_size: Size
    tons: int
    draught_ft: float
    life_millihits: int
    speed_kt: float
    burns_coal: bool
    hydrophones: bool
    is_submarine: bool

    @classmethod
    def of(cls, ship_class: ShipClass) -> "Particulars":
        return cls(
            ship_class=ship_class,
            type=ship_class.type,
            size=size_of(ship_class),
            apparent_size=apparent_size(ship_class),
            tons=ship_class.tons,
            draught_ft=ship_class.draught_ft,
            life_millihits=ship_class.life_millihits,
            speed_kt=ship_class.speed_kt,
            burns_coal=ship_class.fuel == ShipClass.COAL,
            hydrophones=ship_class.hydrophones,
            is_submarine=ship_class.type == ShipClass.SUBMARINE,
        )
