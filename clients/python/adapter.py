"""A starter that passes as it is. Replace the bodies with calls to your own code.

arcwalk verify -- python3 adapter.py
arcwalk verify -- python3 adapter.py follower
"""

import math
import sys

from arcwalk import Given, Point, serve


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


serve(
    Follower if "follower" in sys.argv else Polyline,
    input="waypoints",
    traits={"shape": "Polyline", "ends": ["Stop", "Wrap"]},
)
