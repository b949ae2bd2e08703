## A game's own class, which knows nothing of arcwalk. It stands at each of its path's points.
class_name Patrol
extends PathFollow3D

var speed: float
var waits: Array[float]
var _is_paused := false
var _distance := 0.0
var _wait := 0.0
var _next := 1
var _mark := 0.0  # The distance of the last point that it reached.

@onready var _curve := (get_parent() as Path3D).curve


func _ready() -> void:
	loop = false
	cubic_interp = false
	rotation_mode = ROTATION_NONE


func _process(delta: float) -> void:
	var left := 0.0 if _is_paused else delta * Rules.pace
	while _next < _curve.point_count:
		var stood := minf(left, _wait)
		_wait -= stood
		left -= stood
		var leg := _curve.get_point_position(_next - 1).distance_to(_curve.get_point_position(_next))
		if _distance + speed * left < _mark + leg:
			_distance += speed * left
			break
		left -= (_mark + leg - _distance) / speed
		_mark += leg
		_distance = _mark
		_wait = waits[_next] if waits else 0.0
		_next += 1
	progress = _distance


func pause() -> void:
	_is_paused = true


func resume() -> void:
	_is_paused = false
