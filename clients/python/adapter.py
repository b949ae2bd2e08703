"""A starter that passes as it is. Replace the bodies with calls to your own code.

arcwalk verify -- python3 adapter.py
arcwalk verify -- python3 adapter.py follower
arcwalk verify -- python3 adapter.py graph

On Windows, write python for python3.
"""

import math
import random
import sys

from arcwalk import Given, Point, Way, serve


class Polyline:
    def __init__(self, given: Given) -> None:
        points = [*given.waypoints, given.waypoints[0]] if given.closed else given.waypoints
        self.legs = [(a, b, math.dist(a, b)) for a, b in zip(points, points[1:])]
        self.end = points[-1]

    def length(self) -> float:
        return sum(leg for _, _, leg in self.legs)

    def position(self, distance: float) -> Point:
        left = max(distance, 0)
        for a, b, leg in self.legs:
            if left < leg:
                return [x + (y - x) * left / leg for x, y in zip(a, b)]
            left -= leg
        return self.end


class Follower:
    def __init__(self, given: Given) -> None:
        self.path = Polyline(given)
        self.length = self.path.length()
        self.wraps = given.ends == "Wrap" and self.length > 0
        self.speed = given.speed
        self.distance = 0.0

    def update(self, seconds: float) -> None:
        self.distance += self.speed * seconds
        if self.wraps:
            self.distance %= self.length

    def position(self) -> Point:
        return self.path.position(self.distance)

    def set_speed(self, speed: float) -> None:
        self.speed = speed


class Car:
    """At each node it takes any open way but the one back, or rests if there is none."""

    def __init__(self, given: Given) -> None:
        self.nodes = given.nodes
        self.ways = given.ways
        self.is_open = [True] * len(given.ways)
        self.speed = given.speed
        self.random = random.Random(given.seed)
        self.way = Way(0, 0)
        self.length = self.distance = 0.0

    def update(self, seconds: float) -> None:
        self.distance += self.speed * seconds
        while self.distance >= self.length:
            candidates = [
                way
                for way, is_open in zip(self.ways, self.is_open)
                if is_open and way.start == self.way.end and way.end != self.way.start
            ]
            if not candidates:
                self.distance = self.length
                return
            self.distance -= self.length
            self.way = self.random.choice(candidates)
            self.length = math.dist(self.nodes[self.way.start], self.nodes[self.way.end])

    def position(self) -> Point:
        a, b = self.nodes[self.way.start], self.nodes[self.way.end]
        share = self.distance / self.length if self.length > 0 else 0
        return [x + (y - x) * share for x, y in zip(a, b)]

    def set_open(self, way: int, is_open: bool) -> None:
        self.is_open[way] = is_open


if "graph" in sys.argv:
    serve(Car, input="graph", traits={"choice": "Evenly", "turnsBack": "Never"})
else:
    serve(
        Follower if "follower" in sys.argv else Polyline,
        input="waypoints",
        traits={"shape": "Polyline", "ends": ["Stop", "Wrap"]},
    )
