# A starter that passes as it is. Replace the bodies with calls to your own code.
#     arcwalk verify --listen -- godot3-server --script adapter.gd
#     arcwalk verify --listen -- godot3-server --script adapter.gd follower
extends "arcwalk.gd"


class Polyline:
	var points: Array

	func _init(given: Dictionary) -> void:
		points = given.waypoints + ([given.waypoints[0]] if given.closed else [])

	func length() -> float:
		var sum := 0.0
		for i in points.size() - 1:
			sum += points[i].distance_to(points[i + 1])
		return sum

	func position(distance: float) -> Vector2:
		var left := max(distance, 0)
		for i in points.size() - 1:
			var leg: float = points[i].distance_to(points[i + 1])
			if left < leg:
				return points[i].linear_interpolate(points[i + 1], left / leg)
			left -= leg
		return points.back()


class Follower:
	var path: Polyline
	var length: float
	var wraps: bool
	var speed: float
	var distance := 0.0

	func _init(given: Dictionary) -> void:
		path = Polyline.new(given)
		length = path.length()
		wraps = given.ends == "Wrap" and length > 0
		speed = given.speed

	func update(seconds: float) -> void:
		distance += speed * seconds
		if wraps:
			distance = fmod(distance, length)

	func position() -> Vector2:
		return path.position(distance)

	func set_speed(new_speed: float) -> void:
		speed = new_speed


func _initialize() -> void:
	var traits := {"shape": "Polyline", "ends": ["Stop", "Wrap"]}
	var subject: GDScript = Follower if "follower" in OS.get_cmdline_args() else Polyline
	serve(subject, {"input": "waypoints", "traits": traits})
