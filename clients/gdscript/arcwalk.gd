# The GDScript client of `arcwalk verify`, protocol 1, for Godot 4.5 and later. Godot starts this
# script, which loads your adapter once the project's autoloads exist, and calls its `main`.
# There, give `serve` a class: a path, or a follower if it has `update`. Its `_init` takes a Given.
#
# A path has length(), and position(distance) or position_at(distance). It may have
# facing(distance), up(distance), closest(point), closest_within(point, from, to), reverse() and
# slice(from, to).
#
# A follower has update(seconds), and a method or property `position`. It may have facing(),
# finished(), set_speed(speed), reached(), and on a graph set_open(way, is_open). The trait `pauses`
# needs pause() and resume(), and the trait `waits` needs set_waits(waits).
#
# In a Node2D or Node3D, a method named `position` would hide the property. So there a path should
# have position_at, and a follower needs nothing: its global position is read.
extends SceneTree

@warning_ignore_start("inferred_declaration", "return_value_discarded", "unsafe_call_argument")
@warning_ignore_start("unsafe_method_access", "unsafe_property_access")

const _USAGE := "arcwalk verify --listen -- godot --headless --script arcwalk.gd -- adapter.gd"
const _PATH_CAN: Array[String] = ["facing", "up", "closest", "closestWithin", "reverse", "slice"]
const _FOLLOWER_CAN: Array[String] = ["facing", "finished", "setSpeed", "reached"]
# These go by their traits, since an adapter may inherit other methods of the same names.
const _TRAIT_OF := {"pause": "pauses", "resume": "pauses", "set_waits": "waits"}
const _NOT_FINITE := {"NaN": NAN, "Infinity": INF, "-Infinity": -INF}

var _errors := _ScriptErrors.new()
var _peer := StreamPeerTCP.new()
var _subject: GDScript
var _about: Dictionary
var _methods := {}  # Their parameters, by name. The engine's own methods are not among them.
var _held := {}
var _tops := {}  # By handle, the node that was added to the tree for it.


## It is straight and one-way, between two nodes.
class Way:
	var from: int
	var to: int
	var weight: float

	func _init(start: int, end: int, share := 1.0) -> void:
		from = start
		to = end
		weight = share


## What a path or a follower is made from. A point is a Vector2 or a Vector3.
class Given:
	var waypoints: Array  ## If its input is "waypoints".
	var segments: Array  ## If it is "segments": 2, 3 or 4 Bézier points each.
	var svg: String  ## The segments as SVG path data, in 2D.
	var closed: bool
	var speed: float  ## A follower's, in distance a second.
	var ends: String  ## What a follower does at the end: "Stop", "Wrap" or "Bounce".
	var nodes: Array  ## If a follower's input is "graph". It starts on node 0.
	var ways: Array[Way]  ## Every way starts open.
	@warning_ignore("shadowed_global_identifier")
	var seed: int  ## For its choices on a graph, if it wants one.

	## The waypoints or the segments, as a new Curve2D or Curve3D.
	func curve() -> Resource:
		var first: Variant = waypoints[0] if waypoints else segments[0][0]
		var made: Resource = Curve3D.new()
		if first is Vector2:
			made = Curve2D.new()
		made.add_point(first)
		for point: Variant in waypoints.slice(1) + waypoints.slice(0, int(closed)):
			made.add_point(point)
		for points: Array in segments:
			# A quadratic is raised to a cubic. A line has no handles, as in the editor.
			var reach: float = [0.0, 2.0 / 3.0, 1.0][points.size() - 2]
			made.set_point_out(made.point_count - 1, (points[1] - points[0]) * reach)
			made.add_point(points[-1], (points[-2] - points[-1]) * reach)
		return made


# GDScript has no exceptions: a function that fails gives a default, and its caller goes on.
class _ScriptErrors:
	extends Logger

	var _lock := Mutex.new()
	var _first := ""
	var _count := 0

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_notifies: bool,
		type: int,
		_stacks: Array[ScriptBacktrace]
	) -> void:
		if type != ERROR_TYPE_SCRIPT:
			return
		_lock.lock()
		if _count == 0:
			_first = "%s (%s:%d)" % [rationale if rationale else code, file, line]
		_count += 1
		if _count == 10000:  # A loop waits on a function that only fails.
			OS.kill(OS.get_process_id())
		_lock.unlock()

	func watch() -> void:
		Engine.print_error_messages = true  # A project may turn this off, and loggers with it.
		take_first()

	func any() -> bool:
		return _count > 0

	func take_first() -> String:
		_lock.lock()
		var first := _first
		_first = ""
		_count = 0
		_lock.unlock()
		return first


## `about` may have input ("segments", "waypoints" or "graph"), dimensions (2 or 3), preset
## ("everyday" or "metres"), the traits that differ from the preset's, name and version.
func serve(subject: GDScript, about := {}) -> void:
	_subject = subject
	_about = about.merged({"input": "segments", "dimensions": 2, "traits": {}})
	for method in subject.get_script_method_list():
		_methods.get_or_add(method.name, method.args)


func _initialize() -> void:
	OS.add_logger(_errors)
	OS.low_processor_usage_mode_sleep_usec = 0
	Engine.max_fps = 0


func _finalize() -> void:
	OS.remove_logger(_errors)


# Frames pass only between cases, where they clear what was deferred or queued to be freed.
func _process(_delta: float) -> bool:
	if not _subject:
		_errors.watch()  # An autoload's earlier error is not the subject's.
		var problem := _start()
		if problem or _errors.any():
			printerr("arcwalk: ", _errors.take_first() if _errors.any() else problem)
			quit(2)
			return true
	while true:
		var line := _receive()
		if not line:
			return true
		var request: Dictionary = JSON.parse_string(line)
		_peer.put_data((_reply(request) + "\n").to_utf8_buffer())
		if request.call == "free" and _held.is_empty():
			break
	return false


# Gives what went wrong, if anything did.
func _start() -> String:
	var arguments := OS.get_cmdline_user_args()
	var port := OS.get_environment("ARCWALK_PORT").to_int()
	if arguments.is_empty() or port == 0:
		return "this client needs an adapter, and --listen. Run: " + _USAGE
	var adapter := load(arguments[0]) as GDScript
	if not adapter:
		return "cannot load the script " + arguments[0]
	if not _errors.any() and adapter.has_method("main"):
		adapter.call("main", self)
	if not _subject:
		return arguments[0] + " needs a static func main(arcwalk), which calls arcwalk.serve"
	var name: Variant = adapter.get_script_constant_map().find_key(_subject)
	_about.get_or_add("name", name if name else _subject.get_global_name())

	_peer.connect_to_host("127.0.0.1", port)
	while _peer.poll() == OK and _peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)
	if _peer.get_status() != StreamPeerTCP.STATUS_CONNECTED:
		return "nothing listens on ARCWALK_PORT. Run: " + _USAGE
	_peer.set_no_delay(true)
	return ""


# The next call, or "" at the end. No call comes before the reply to the last.
func _receive() -> String:
	var line := ""
	while not line.ends_with("\n"):
		var received := _peer.get_data(maxi(_peer.get_available_bytes(), 1))
		if received[0] != OK:
			return ""
		line += received[1].get_string_from_ascii()
	return line


func _reply(request: Dictionary) -> String:
	_errors.watch()
	var reply: Dictionary = _plain(_hello() if request.call == "hello" else _answer(request))
	if _errors.any():  # Godot would leave some control characters unescaped.
		var control := RegEx.create_from_string("[[:cntrl:]]")
		reply = {"error": control.sub(_errors.take_first(), " ", true)}
	reply.id = int(request.id)
	return JSON.stringify(reply, "", false, true)


func _hello() -> Dictionary:
	if not _methods.get("_init"):
		return {"error": "a subject needs an _init that takes a Given"}
	var follows := "update" in _methods
	var needed := {}
	if not follows:
		needed.length = "a path"
	if not (_has_position_property() if follows else "position_at" in _methods):
		needed.position = "a follower" if follows else "a path"
	for method: String in _TRAIT_OF:
		if is_same(_about.traits.get(_TRAIT_OF[method]), true):
			needed[method] = "the trait " + _TRAIT_OF[method]
	for method: String in needed:
		if method not in _methods:
			return {"error": "%s needs the method %s" % [needed[method], method]}
	var optional: Array = _FOLLOWER_CAN if follows else _PATH_CAN
	if _about.input == "graph":
		optional = optional + ["setOpen"]
	var can := optional.filter(func(word: String) -> bool: return word.to_snake_case() in _methods)
	return _about.merged({"kind": "follower" if follows else "path", "can": can})


func _has_position_property() -> bool:
	var properties := ClassDB.class_get_property_list(_subject.get_instance_base_type())
	properties += _subject.get_script_property_list()
	return properties.any(func(property: Dictionary) -> bool: return property.name == "position")


func _answer(request: Dictionary) -> Dictionary:
	var it: Object = _held.get(request.get("handle"))
	match request.call:
		"build", "start":
			it = _make(request.handle, _given(request))
		"reverse":
			it = _keep(request.into, it.reverse())
		"slice":
			it = _keep(request.into, it.slice(_number(request.from), _number(request.to)))
		"sample":
			return _sample(it, request.distances.map(_number))
		"closest" when "from" in request:
			var from := _number(request.from)
			var to := _number(request.to)
			return {"distance": it.closest_within(_vectors(request.point), from, to)}
		"closest":
			return {"distance": it.closest(_vectors(request.point))}
		"update":
			var seconds := _number(request.seconds)
			for _i in int(request.times):
				if not _errors.any():
					it.update(seconds)
		"setSpeed":
			it.set_speed(_number(request.speed))
		"pause", "resume":
			it.call(request.call)
		"setWaits":
			var waits: Array[float] = []
			waits.assign(request.waits.map(_number))
			it.set_waits(waits)
		"setOpen":
			it.set_open(int(request.way), request.open)
		"free":
			for handle: float in request.handles:
				_release(handle)
	if not it or _errors.any():
		return {}
	return _state(it) if "update" in _methods else {"length": it.length()}


# A PathFollow moves only under a Path, so one that has no parent gets one.
func _make(handle: float, given: Given) -> Object:
	var it: Object = _subject.new(given)
	if (it is PathFollow2D or it is PathFollow3D) and not it.get_parent() and not given.nodes:
		var path: Node = ClassDB.instantiate("Path2D" if it is PathFollow2D else "Path3D")
		path.curve = given.curve()
		path.add_child(it)
	return _keep(handle, it)


func _keep(handle: float, it: Object) -> Object:
	assert(it != null, "there is no path or follower")
	_held[handle] = it
	var top := it as Node
	if top and not top.is_inside_tree():
		while top.get_parent():
			top = top.get_parent()
		_tops[handle] = top
		root.add_child(top)
	return it


func _release(handle: float) -> void:
	var it: Variant = _tops.get(handle, _held.get(handle))
	_tops.erase(handle)
	_held.erase(handle)
	if is_instance_valid(it) and it is not RefCounted:
		it.free()


func _sample(path: Object, distances: Array) -> Dictionary:
	var reply := {}
	for method: String in ["position", "position_at", "facing", "up"]:
		if method in _methods:
			var points := []
			for distance: float in distances:
				if not _errors.any():
					points.append(path.call(method, distance))
			reply[method.trim_suffix("_at") + "s"] = points
	return reply


func _state(follower: Object) -> Dictionary:
	var state := {}
	for method: String in ["position", "facing", "finished", "reached"]:
		if method in _methods:
			state[method] = follower.call(method)
	if "position" not in state:
		var is_placed := follower is Node2D or follower is Node3D
		state.position = follower.global_position if is_placed else follower.position
	return state


func _given(request: Dictionary) -> Given:
	var given := Given.new()
	given.waypoints = _vectors(request.get("waypoints", []))
	given.segments = _vectors(request.get("segments", []))
	given.svg = request.get("svg", "")
	given.closed = request.get("closed", false)
	given.speed = _number(request.get("speed", 0))
	given.ends = request.get("ends", "Stop")
	given.nodes = _vectors(request.get("nodes", []))
	for way: Dictionary in request.get("ways", []):
		given.ways.append(Way.new(int(way.from), int(way.to), way.weight))
	given.seed = int(request.get("seed", 0))
	return given


func _number(value: Variant) -> float:
	return _NOT_FINITE[value] if value is String else value


# Coordinates become a vector, and lists of them lists of vectors.
func _vectors(list: Array) -> Variant:
	if list.is_empty() or list[0] is Array:
		return list.map(_vectors)
	if list.size() == 2:
		return Vector2(_number(list[0]), _number(list[1]))
	return Vector3(_number(list[0]), _number(list[1]), _number(list[2]))


# A value as JSON should have it: a vector as an array, and NaN or infinity as a string.
func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_FLOAT when not is_finite(value):
			return str(value)
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [_plain(value.x), _plain(value.y)]
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return [_plain(value.x), _plain(value.y), _plain(value.z)]
		TYPE_ARRAY, TYPE_PACKED_VECTOR2_ARRAY, TYPE_PACKED_VECTOR3_ARRAY:
			return Array(value).map(_plain)
		TYPE_DICTIONARY:
			var fields := {}
			for key: Variant in value:
				fields[key] = _plain(value[key])
			return fields
	return value
