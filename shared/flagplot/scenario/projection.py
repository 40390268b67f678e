"""From latitude and longitude to the chart's plane, on which a nautical mile is the game's mile (NWC A-5)."""

from typing import Annotated, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from flagplot.engine.v1 import chart_pb2
from flagplot.scenario.forms import Form, Geographic, LatLon

_METRES_A_MILE = 1_852
# Pairs of numbers, one to a row.
Pairs = NDArray[np.float64]
Latitude = Annotated[float, Field(ge=-85, le=85)]


class Projection(Form):
    """Lambert's conformal conic, which becomes Mercator's when the parallels balance about the equator."""

    # The longitude that runs straight up the chart; negative for west.
    meridian_deg: float = Field(ge=-180, le=180)
    # The two latitudes at which the scale is true; negative for south.
    parallels_deg: tuple[Latitude, Latitude]
    north_west: Geographic

    def stored(self) -> chart_pb2.Projection:
        return chart_pb2.Projection(
            meridian_deg=self.meridian_deg,
            first_parallel_deg=self.parallels_deg[0],
            second_parallel_deg=self.parallels_deg[1],
            north_deg=self.north_west.lat_deg,
            west_deg=self.north_west.lon_deg,
        )

    @classmethod
    def restored(cls, stored: chart_pb2.Projection) -> Self:
        return cls.model_construct(
            meridian_deg=stored.meridian_deg,
            parallels_deg=(stored.first_parallel_deg, stored.second_parallel_deg),
            north_west=LatLon(lat_deg=stored.north_deg, lon_deg=stored.west_deg),
        )


class Plane:
    """The last bits of its answers differ between processors, so round them before they are stored."""

    def __init__(self, projection: Projection) -> None:
        from pyproj import Proj  # Slow to import, and few scenarios need it.

        first, second = projection.parallels_deg
        self.meridian_deg = projection.meridian_deg
        if abs(first + second) < 1:
            self._proj = Proj(proj="merc", lat_ts=first, lon_0=self.meridian_deg, ellps="WGS84")
        else:
            self._proj = Proj(proj="lcc", lat_1=first, lat_2=second, lon_0=self.meridian_deg, ellps="WGS84")
        self._west_m, self._north_m = self._proj(projection.north_west.lon_deg, projection.north_west.lat_deg)

    def miles(self, lon_lat: Pairs) -> Pairs:
        """East and south of the north-west corner."""
        x_m, y_m = self._proj(lon_lat[:, 0], lon_lat[:, 1])
        return np.column_stack([(x_m - self._west_m) / _METRES_A_MILE, (self._north_m - y_m) / _METRES_A_MILE])

    def miles_of(self, place: Geographic) -> tuple[float, float]:
        east, south = self.miles(np.array([[place.lon_deg, place.lat_deg]]))[0]
        return float(east), float(south)

    def lon_lat(self, miles: Pairs) -> Pairs:
        """The reverse of `miles`, with longitudes kept within 180 degrees of the meridian."""
        metres = miles * _METRES_A_MILE
        lon, lat = self._proj(self._west_m + metres[:, 0], self._north_m - metres[:, 1], inverse=True)
        return np.column_stack([(lon - self.meridian_deg + 180) % 360 + self.meridian_deg - 180, lat])
