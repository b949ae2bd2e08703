"""GTK's GskPathMeasure, at its default tolerance."""

import math
from ctypes import Array, c_float

import gsk
from arcwalk import Given, Point, serve


class Path:
    def __init__(self, given: Given) -> None:
        self.path = gsk.parse(given.svg.encode())
        self.measure = gsk.measure_new(self.path)

    def __del__(self) -> None:
        gsk.measure_unref(self.measure)
        gsk.unref(self.path)

    def length(self) -> float:
        return float(gsk.measure_get_length(self.measure))

    def position(self, distance: float) -> Point:
        gsk.point_get_position(self.point_at(distance), self.path, position := gsk.room())
        return position[:2]

    def facing(self, distance: float) -> Point:
        gsk.point_get_tangent(self.point_at(distance), self.path, gsk.TO_END, tangent := gsk.room())
        return tangent[:2]

    def closest(self, point: Point) -> float:
        query, nearest = (c_float * 2)(*point), gsk.room()
        if not gsk.get_closest_point(self.path, query, math.inf, nearest, None):
            raise LookupError("get_closest_point found no point")
        return float(gsk.point_get_distance(nearest, self.measure))

    def point_at(self, distance: float) -> Array[c_float]:
        if not gsk.measure_get_point(self.measure, distance, point := gsk.room()):
            raise LookupError("get_point found no point")
        return point


serve(Path)
