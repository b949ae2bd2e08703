"""GSK's paths through ctypes, since PyGObject cannot allocate the result of `get_point`."""

from ctypes import CDLL, Array, c_char_p, c_float, c_int, c_void_p
from typing import Any

_library = CDLL("libgtk-4.so.1")


def _declare(name: str, result: Any, *parameters: Any) -> Any:
    function = getattr(_library, f"gsk_path_{name}")
    function.restype, function.argtypes = result, parameters
    return function


def room() -> Array[c_float]:
    """It holds a GskPathPoint, or any of graphene's points and vectors."""
    return (c_float * 32)()


TO_END = 2  # Of GskPathDirection.
_p = c_void_p
parse = _declare("parse", _p, c_char_p)
unref = _declare("unref", None, _p)
get_closest_point = _declare("get_closest_point", c_int, _p, _p, c_float, _p, _p)
measure_new = _declare("measure_new", _p, _p)
measure_unref = _declare("measure_unref", None, _p)
measure_get_length = _declare("measure_get_length", c_float, _p)
measure_get_point = _declare("measure_get_point", c_int, _p, c_float, _p)
point_get_position = _declare("point_get_position", None, _p, _p, _p)
point_get_tangent = _declare("point_get_tangent", None, _p, _p, c_int, _p)
point_get_distance = _declare("point_get_distance", c_float, _p, _p)
