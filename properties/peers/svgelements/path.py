"""svgelements's Path. Within a curve `point` goes by the parameter, so curves are only measured."""

from __future__ import annotations

import copy
import sys

import svgelements
from arcwalk import Given, Point, serve


class Path:
    def __init__(self, given: Given) -> None:
        self.path = svgelements.Path(given.svg)

    def length(self) -> float:
        return float(self.path.length(error=1e-5))  # As its docs advise: the default is slow.

    def position(self, distance: float) -> Point:
        point = self.path.point(min(max(distance / (self.length() or 1), 0), 1))
        return point.x, point.y

    def reverse(self) -> Path:
        other = copy.deepcopy(self)
        other.path.reverse()
        return other


degree = "Cubic" if "curves" in sys.argv else "Linear"
serve(Path, traits={"maxDegree": degree, "outside": "Unspecified"})
