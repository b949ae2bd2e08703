"""svg.path's Path. Within a curve `point` goes by the parameter, so curves are only measured."""

import sys

from arcwalk import Given, Point, serve
from svg.path import parse_path


class Path:
    def __init__(self, given: Given) -> None:
        self.path = parse_path(given.svg)

    def length(self) -> float:
        return float(self.path.length(error=1e-5))  # As its docs advise: the default is slow.

    def position(self, distance: float) -> Point:
        point = self.path.point(self.share(distance))
        return point.real, point.imag

    def facing(self, distance: float) -> Point:
        tangent = self.path.tangent(self.share(distance))
        unit = tangent / (abs(tangent) or 1)
        return unit.real, unit.imag

    def share(self, distance: float) -> float:
        return min(max(distance / (self.length() or 1), 0), 1)


degree = "Cubic" if "curves" in sys.argv else "Linear"
serve(Path, traits={"maxDegree": degree, "outside": "Unspecified"})
