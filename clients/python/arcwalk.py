"""The Python client of `arcwalk verify`, protocol 1.

Give `serve` a class: a path, or a follower if it has `update`, or a romlist reader if it has
`read_payload`. Each optional method that it has brings more laws.
"""

from __future__ import annotations

import inspect
import io
import json
import re
import sys
import traceback
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal, Protocol

# The command reads UTF-8, whatever the code page. It is set now, since your imports may print.
for _stream in sys.stdin, sys.stdout, sys.stderr:
    if isinstance(_stream, io.TextIOWrapper):
        _stream.reconfigure(encoding="utf-8", errors="backslashreplace")

Point = Sequence[float]


@dataclass(frozen=True)
class Way:
    """It is straight and one-way, from the node `start` to the node `end`."""

    start: int
    end: int
    weight: float = 1


@dataclass(frozen=True)
class Given:
    """What a path or a follower is made from."""

    waypoints: Sequence[Point] = ()  # If its input is "waypoints".
    segments: Sequence[Sequence[Point]] = ()  # If it is "segments": 2, 3 or 4 Bézier points each.
    svg: str = ""  # The segments as SVG path data, in 2D.
    closed: bool = False
    speed: float = 0  # A follower's, in distance a second.
    ends: Literal["Stop", "Wrap", "Bounce"] = "Stop"  # What a follower does at the end.
    nodes: Sequence[Point] = ()  # If a follower's input is "graph". It starts on node 0.
    ways: Sequence[Way] = ()
    seed: int = 0  # For its choices on a graph, if it wants one.


class Path(Protocol):
    """It may also have:

    facing(distance) and up(distance), which give unit vectors;
    closest(point) and closest_within(point, start, end), which give distances;
    reverse() and slice(start, end), which give new paths.
    """

    def __init__(self, given: Given) -> None: ...
    def length(self) -> float: ...
    def position(self, distance: float, /) -> Point: ...


class Follower(Protocol):
    """It may also have facing(), finished(), set_speed(speed), and reached(), which lists the
    waypoints or nodes reached in the last update. On a graph it may have set_open(way, is_open),
    and every way starts open.

    The trait `pauses` needs pause() and resume(). The trait `waits` needs set_waits(waits), which
    takes the seconds for each waypoint.
    """

    def __init__(self, given: Given) -> None: ...
    def update(self, seconds: float, /) -> None: ...
    def position(self) -> Point: ...


class Reader(Protocol):
    """It gives a mapping for each object, with whichever fields it reads. To refuse a payload, it
    raises an exception.

    It may also have read_file(file), which does the same for a ZLB file, and
    write_payload(payload), which reads a payload and gives the bytes that it would write for it.
    """

    def read_payload(self, payload: bytes, /) -> Iterable[Mapping[str, object]]: ...


_REQUIRED = {
    "path": ("length", "position"),
    "follower": ("update", "position"),
    "romlist": ("read_payload",),
}
_CAPABILITIES = {
    "path": ("facing", "up", "closest", "closestWithin", "reverse", "slice"),
    "follower": ("facing", "finished", "setSpeed", "reached"),
    "romlist": ("readFile", "writePayload"),
}
# These go by their traits, since an adapter may inherit other methods of the same names.
_TRAIT_OF = {"pause": "pauses", "resume": "pauses", "set_waits": "waits"}
_Message = dict[str, Any]


def _method(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: "_" + capital[0].lower(), name)


def _plain(value: Any) -> object:
    """What JSON should make of a value that it does not know."""
    if isinstance(value, (bytes, bytearray, memoryview)):
        return value.hex()
    return value.tolist() if hasattr(value, "tolist") else list(value)


def _floats(value: object) -> object:
    """JSON writes 3.0 as 3, and NaN and infinity as strings."""
    if isinstance(value, list):
        return [_floats(item) for item in value]
    return (
        float(value) if type(value) is int or value in ("NaN", "Infinity", "-Infinity") else value
    )


def _point(point: Point) -> list[float]:
    return [float(x) for x in point]


def _state(follower: Any) -> _Message:
    state: _Message = {"position": _point(follower.position())}
    if hasattr(type(follower), "facing"):
        state["facing"] = _point(follower.facing())
    if hasattr(type(follower), "finished"):
        state["finished"] = bool(follower.finished())
    if hasattr(type(follower), "reached"):
        state["reached"] = [int(index) for index in follower.reached()]
    return state


def _read(reader: Any, request: _Message) -> _Message:
    call = request["call"]
    if call == "writePayload":
        return {"payload": bytes(reader.write_payload(bytes.fromhex(request["payload"])))}
    if call == "readFile":
        return {"objects": list(reader.read_file(bytes.fromhex(request["file"])))}
    if call == "read":
        return {"objects": list(reader.read_payload(bytes.fromhex(request["payload"])))}
    return {}


def _answer(subject: Any, held: dict[int, Any], request: _Message) -> _Message:
    def read(key: str) -> Any:
        return _floats(request[key])

    if hasattr(subject, "read_payload"):
        return _read(subject(), request)
    call, handle = request["call"], request.get("handle", -1)
    if call in ("build", "start"):
        given = {field.name: read(field.name) for field in fields(Given) if field.name in request}
        if "ways" in request:
            ways = [Way(way["from"], way["to"], float(way["weight"])) for way in request["ways"]]
            given.update(ways=ways, seed=request["seed"])
        held[handle] = subject(Given(**given))
    it: Any = held.get(handle)
    if call == "sample":
        distances = read("distances")
        names = [name for name in ("position", "facing", "up") if hasattr(type(it), name)]
        return {f"{name}s": [_point(getattr(it, name)(s)) for s in distances] for name in names}
    if call == "closest" and "from" in request:
        return {"distance": float(it.closest_within(read("point"), read("from"), read("to")))}
    if call == "closest":
        return {"distance": float(it.closest(read("point")))}
    if call == "reverse":
        it = held[request["into"]] = it.reverse()
    elif call == "slice":
        it = held[request["into"]] = it.slice(read("from"), read("to"))
    elif call == "update":
        seconds = read("seconds")
        for _ in range(request["times"]):
            it.update(seconds)
    elif call == "setSpeed":
        it.set_speed(read("speed"))
    elif call in ("pause", "resume"):
        getattr(it, call)()
    elif call == "setWaits":
        it.set_waits(read("waits"))
    elif call == "setOpen":
        it.set_open(request["way"], request["open"])
    elif call == "free":
        for freed in request["handles"]:
            held.pop(freed, None)
    if it is None:
        return {}
    return _state(it) if hasattr(type(it), "update") else {"length": float(it.length())}


def _problem_with(subject: type, kind: str, traits: Mapping[str, object]) -> str | None:
    for method in _REQUIRED[kind]:
        if not callable(getattr(subject, method, None)):
            or_update = ", and a follower the method update" if kind == "path" else ""
            return f"a {kind} needs the method {method}{or_update}"
        if inspect.iscoroutinefunction(getattr(subject, method)):
            return f"the method {method} must not be async"
    for method, trait in _TRAIT_OF.items():
        if traits.get(trait) is True and not hasattr(subject, method):
            return f"the trait {trait} needs the method {method}"
    return None


def _print_stack(error: Exception) -> None:
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [frame for frame in trace.stack if frame.filename != __file__]
    print(*trace.format(), sep="", end="", file=sys.stderr, flush=True)


def serve(
    subject: type[Path | Follower | Reader],
    *,
    input: Literal["segments", "waypoints", "graph"] = "segments",
    dimensions: Literal[2, 3] = 2,
    preset: Literal["everyday", "metres"] | None = None,
    traits: Mapping[str, object] | None = None,
    name: str = "",
    version: str = "",
) -> None:
    """Answers on standard output until standard input ends. `print` goes to standard error.

    The traits are those that differ from the preset's, which by default are the everyday ones.
    """
    kind = "follower" if hasattr(subject, "update") else "path"
    if hasattr(subject, "read_payload"):
        kind = "romlist"
    optional = _CAPABILITIES[kind] + (("setOpen",) if input == "graph" else ())
    hello: _Message = {
        "kind": kind,
        "input": input,
        "dimensions": dimensions,
        "can": [can for can in optional if hasattr(subject, _method(can))],
        "traits": dict(traits or {}),
        "name": name or subject.__name__,
        "version": version,
    }
    if preset is not None:
        hello["preset"] = preset
    if problem := _problem_with(subject, kind, traits or {}):
        hello = {"error": problem}
    held: dict[int, Any] = {}
    replies, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        request = json.loads(line)
        try:
            reply = hello if request["call"] == "hello" else _answer(subject, held, request)
            text = json.dumps({"id": request["id"], **reply}, default=_plain)
        except Exception as error:  # noqa: BLE001 (whatever the subject throws is a finding)
            _print_stack(error)
            why = f"{type(error).__name__}: {error}".encode(errors="backslashreplace").decode()
            text = json.dumps({"id": request["id"], "error": why})
        replies.write(text + "\n")
        replies.flush()


if __name__ == "__main__":
    print(
        "arcwalk.py is the client that an adapter imports, and not the command. Run:",
        f"arcwalk verify -- {'python' if sys.platform == 'win32' else 'python3'} adapter.py",
        file=sys.stderr,
    )
    sys.exit(2)
