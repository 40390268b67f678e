"""What the rules ask about every ship in every move, as plain values, which are far quicker to read than a message."""

from dataclasses import dataclass

from flagplot.engine.v1.classes_pb2 import ShipClass
from flagplot.rules.condition import Size, apparent_size, is_capital, size_of


@dataclass(frozen=True, slots=True)
class Particulars:
    ship_class: ShipClass
    name: str
    type: ShipClass.Type.ValueType
    size: Size
    apparent_size: Size
    tons: int
    life_millihits: int
    # Of her main battery; 0 if she has none.
    reach_yd: int
    hydrophones: bool
    is_capital: bool
    is_submarine: bool

    @classmethod
    def of(cls, ship_class: ShipClass) -> "Particulars":
        return cls(
            ship_class=ship_class,
            name=ship_class.name,
            type=ship_class.type,
            size=size_of(ship_class),
            apparent_size=apparent_size(ship_class),
            tons=ship_class.tons,
            life_millihits=ship_class.life_millihits,
            reach_yd=ship_class.batteries[0].gun.range_yd if ship_class.batteries else 0,
            hydrophones=ship_class.hydrophones,
            is_capital=is_capital(ship_class),
            is_submarine=ship_class.type == ShipClass.SUBMARINE,
        )
