# Godot's Curve2D at its default bake interval, or with the argument "follower", its PathFollow2D.
extends "res://clients/gdscript/arcwalk.gd"


class Baked:
	var curve := Curve2D.new()

	func _init(given: Dictionary) -> void:
		curve.add_point(given.segments[0][0])
		for points in given.segments:
			# A quadratic is raised to a cubic. A line has no handles, as in the editor.
			var reach: float = [0, 2.0 / 3, 1][points.size() - 2]
			curve.set_point_out(curve.get_point_count() - 1, (points[1] - points[0]) * reach)
			curve.add_point(points[-1], (points[-2] - points[-1]) * reach)

	func length() -> float:
		return curve.get_baked_length()

	func position(distance: float) -> Vector2:
		return curve.interpolate_baked(distance)

	func closest(point: Vector2) -> float:
		return curve.get_closest_offset(point)


class Follower:
	var path := Path2D.new()
	var follow := PathFollow2D.new()
	var speed: float

	func _init(given: Dictionary) -> void:
		speed = given.speed
		path.curve = Baked.new(given).curve
		follow.loop = given.ends == "Wrap"
		path.add_child(follow)
		Engine.get_main_loop().root.add_child(path)
		follow.offset = 0

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE and is_instance_valid(path):
			path.free()

	func update(seconds: float) -> void:
		follow.offset += speed * seconds

	func position() -> Vector2:
		return follow.position

	func set_speed(new_speed: float) -> void:
		speed = new_speed


func _initialize() -> void:
	if "follower" in OS.get_cmdline_args():
		serve(Follower, {"traits": {"maxDegree": "Linear", "ends": ["Stop", "Wrap"]}})
	else:
		serve(Baked)
