# A starter that passes as it is. Replace the bodies with calls to your own code.
#     arcwalk verify --listen -- godot --headless --script arcwalk.gd -- adapter.gd
#     arcwalk verify --listen -- godot --headless --script arcwalk.gd -- adapter.gd follower
#     arcwalk verify --listen -- godot --headless --script arcwalk.gd -- adapter.gd graph
const Arcwalk := preload("arcwalk.gd")


class Polyline:
	var points: PackedVector2Array

	func _init(given: Arcwalk.Given) -> void:
		points = given.waypoints + ([given.waypoints[0]] if given.closed else [])

	func length() -> float:
		var sum := 0.0
		for i in points.size() - 1:
			sum += points[i].distance_to(points[i + 1])
		return sum

	func position(distance: float) -> Vector2:
		var left := maxf(distance, 0)
		for i in points.size() - 1:
			var leg := points[i].distance_to(points[i + 1])
			if left < leg:
				return points[i].lerp(points[i + 1], left / leg)
			left -= leg
		return points[-1]


class Follower:
	var path: Polyline
	var length: float
	var wraps: bool
	var speed: float
	var distance := 0.0

	func _init(given: Arcwalk.Given) -> void:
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


## At each node it takes any open way but the one back, or rests if there is none.
class Car:
	var nodes: PackedVector2Array
	var ways: Array[Arcwalk.Way]
	var is_open: Array[bool]
	var speed: float
	var random := RandomNumberGenerator.new()
	var way := Arcwalk.Way.new(0, 0)
	var length := 0.0
	var distance := 0.0

	func _init(given: Arcwalk.Given) -> void:
		nodes = given.nodes
		ways = given.ways
		for _way in ways:
			is_open.append(true)
		speed = given.speed
		random.seed = given.seed

	func update(seconds: float) -> void:
		distance += speed * seconds
		while distance >= length:
			var candidates: Array[Arcwalk.Way] = []
			for i in ways.size():
				if is_open[i] and ways[i].from == way.to and ways[i].to != way.from:
					candidates.append(ways[i])
			if candidates.is_empty():
				distance = length
				return
			distance -= length
			way = candidates[random.randi_range(0, candidates.size() - 1)]
			length = nodes[way.from].distance_to(nodes[way.to])

	func position() -> Vector2:
		return nodes[way.from].move_toward(nodes[way.to], distance)

	func set_open(index: int, open: bool) -> void:
		is_open[index] = open


static func main(arcwalk: Arcwalk) -> void:
	var arguments := OS.get_cmdline_user_args()
	if "graph" in arguments:
		arcwalk.serve(Car, {"input": "graph", "traits": {"choice": "Evenly", "turnsBack": "Never"}})
	else:
		var subject: GDScript = Follower if "follower" in arguments else Polyline
		var traits := {"shape": "Polyline", "ends": ["Stop", "Wrap"]}
		arcwalk.serve(subject, {"input": "waypoints", "traits": traits})
