# Sound subjects that are nodes. The last argument names one.
const Arcwalk := preload("res://verify/arcwalk.gd")
const Starter := preload("res://verify/adapter.gd")


class Road:
	extends Path2D

	func _init(given: Arcwalk.Given) -> void:
		curve = given.curve()

	func _ready() -> void:
		assert(get_tree().get_node_count() < 100, "old nodes were not freed")
		print({"a dictionary": "looks like a reply"})

	func length() -> float:
		return curve.get_baked_length()

	func position_at(distance: float) -> Vector2:
		return to_global(curve.sample_baked(distance))


class Guard:
	extends Patrol

	func _init(given: Arcwalk.Given) -> void:
		speed = given.speed

	func update(seconds: float) -> void:
		_process(seconds)

	func set_waits(seconds: Array[float]) -> void:
		waits = seconds


class Sprite:
	extends AnimatedSprite2D  # The engine gives it a `pause`, which is not the subject's.

	var follower: Starter.Follower

	func _init(given: Arcwalk.Given) -> void:
		follower = Starter.Follower.new(given)
		position = follower.position()

	func update(seconds: float) -> void:
		follower.update(seconds)
		position = follower.position()


static func main(arcwalk: Arcwalk) -> void:
	var traits := {"shape": "Polyline", "ends": ["Stop"], "minLeg": 0.1, "closedPaths": false}
	var about := {"input": "waypoints", "traits": traits}
	match OS.get_cmdline_user_args()[-1]:
		"Road":
			arcwalk.serve(Road, about)
		"Guard":
			traits.merge({"pauses": true, "waits": true})
			arcwalk.serve(Guard, about.merged({"dimensions": 3, "preset": "metres"}))
		"Sprite":
			arcwalk.serve(Sprite, about)
		"PausingSprite":
			traits.pauses = true
			arcwalk.serve(Sprite, about)
