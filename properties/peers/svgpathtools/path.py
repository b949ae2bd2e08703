"""svgpathtools's Path, whose points are complex numbers."""

from arcwalk import Given, Point, serve
from svgpathtools import Path as SvgPath
from svgpathtools import bpoints2bezier

# Its default of 1e-12 takes a second a point, and is finer than the laws can tell.
ACCURACY = 1e-3


class Path:
    def __init__(self, given: Given) -> None:
        segments = ([complex(*point) for point in segment] for segment in given.segments)
        self.path = SvgPath(*map(bpoints2bezier, segments))
        self.times: dict[float, float] = {}

    def length(self) -> float:
        return float(self.path.length())

    def position(self, distance: float) -> Point:
        point = self.path.point(self.time_at(distance))
        return point.real, point.imag

    def facing(self, distance: float) -> Point:
        tangent = self.path.unit_tangent(self.time_at(distance))
        return tangent.real, tangent.imag

    def closest(self, point: Point) -> float:
        (_, t, index), _ = self.path.radialrange(complex(*point))
        before = sum(segment.length() for segment in self.path[:index])
        return float(before + self.path[index].length(0, t))

    def time_at(self, distance: float) -> float:
        """ilength takes only distances on the path, and is slow enough to be worth remembering."""
        if distance not in self.times:
            within = min(max(distance, 0), self.length())
            self.times[distance] = (
                self.path.ilength(within, s_tol=ACCURACY, error=ACCURACY / 10) if within else 0
            )
        return self.times[distance]


serve(Path, traits={"outside": "Unspecified", "maxSegments": 4})
