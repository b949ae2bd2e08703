# Godot's curves and followers at their default settings. The last argument names the subject.
const Arcwalk := preload("../../../clients/gdscript/arcwalk.gd")


class Baked2D:
	extends Path2D

	func _init(given: Arcwalk.Given) -> void:
		curve = given.curve()

	func length() -> float:
		return curve.get_baked_length()

	func position_at(distance: float) -> Vector2:
		return curve.sample_baked(distance)

	func facing(distance: float) -> Vector2:
		return curve.sample_baked_with_rotation(distance).x

	func closest(point: Vector2) -> float:
		return curve.get_closest_offset(point)


class Baked3D:
	extends Path3D

	func _init(given: Arcwalk.Given) -> void:
		curve = given.curve()

	func length() -> float:
		return curve.get_baked_length()

	func position_at(distance: float) -> Vector3:
		return curve.sample_baked(distance)

	func facing(distance: float) -> Vector3:
		return -curve.sample_baked_with_rotation(distance).basis.z

	func closest(point: Vector3) -> float:
		return curve.get_closest_offset(point)


class Follow2D:
	extends PathFollow2D

	var speed: float

	func _init(given: Arcwalk.Given) -> void:
		speed = given.speed
		loop = given.ends == "Wrap"

	func update(seconds: float) -> void:
		progress += speed * seconds

	func facing() -> Vector2:
		return transform.x


class Follow3D:
	extends PathFollow3D

	var speed: float

	func _init(given: Arcwalk.Given) -> void:
		speed = given.speed
		loop = given.ends == "Wrap"

	func update(seconds: float) -> void:
		progress += speed * seconds

	func facing() -> Vector3:
		return -basis.z


static func main(arcwalk: Arcwalk) -> void:
	# The bake interval is 5 in 2D and 0.2 in 3D, where a unit is a metre.
	var in_3d := {"dimensions": 3, "preset": "metres"}
	var on_lines := {"traits": {"maxDegree": "Linear", "ends": ["Stop", "Wrap"]}}
	match OS.get_cmdline_user_args()[-1]:
		"Curve2D":
			arcwalk.serve(Baked2D)
		"Curve3D":
			arcwalk.serve(Baked3D, in_3d)
		"PathFollow2D":
			arcwalk.serve(Follow2D, on_lines)
		"PathFollow3D":
			arcwalk.serve(Follow3D, on_lines.merged(in_3d))
