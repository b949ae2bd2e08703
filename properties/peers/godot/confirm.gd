extends SceneTree


func through(points: Array) -> Curve2D:
	var curve := Curve2D.new()
	for point in points:
		curve.add_point(point)
	return curve


func _initialize() -> void:
	var middle := through([Vector2(), Vector2(-3, 4)]).interpolate_baked(2.5)
	prints("infinite", middle.x, middle.y)
	prints("closest", through([Vector2(), Vector2(0, -1)]).get_closest_offset(Vector2(0, -11)))
	prints("short", through([Vector2(), Vector2(0, 3), Vector2()]).get_baked_length())
	quit()
