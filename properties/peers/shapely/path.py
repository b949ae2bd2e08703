"""Shapely's LineString, which GEOS measures."""

from __future__ import annotations

import shapely
from arcwalk import Given, Point, serve


class Line:
    def __init__(self, given: Given) -> None:
        points = list(given.waypoints)
        self.line = shapely.LineString(points + points[:1] if given.closed else points)

    def length(self) -> float:
        return float(self.line.length)

    def position(self, distance: float) -> Point:
        point = self.line.interpolate(max(distance, 0))  # Below 0 it counts from the end.
        return point.x, point.y

    def closest(self, point: Point) -> float:
        return float(self.line.project(shapely.Point(point)))

    def reverse(self) -> Line:
        return Line(Given(waypoints=self.line.reverse().coords))


serve(Line, input="waypoints", traits={"shape": "Polyline", "outside": "Unspecified"})
