# The GDScript client of `arcwalk verify --listen`, protocol 1, for Godot 3. Extend this script, and
# give `serve` a class: a path, or a follower if it has `update`. Points are Vector2 or Vector3.
#
# A path has length() and position(distance). It may have facing(distance), up(distance),
# closest(point), closest_within(point, from, to), reverse() and slice(from, to).
# A follower has update(seconds) and position(). It may have facing(), finished(),
# set_speed(speed), and reached(), which lists the waypoints reached in the last update.
#
# The class's `_init` is given a dictionary:
#     waypoints  if its input is "waypoints"
#     segments   if it is "segments": 2, 3 or 4 Bézier points each; in 2D also `svg`, as path data
#     closed
#     speed      a follower's, in distance a second
#     ends       what a follower does at the end: "Stop", "Wrap" or "Bounce"
extends SceneTree

const _CAPABILITIES := [
	"facing", "up", "closest", "closestWithin", "reverse", "slice", "finished", "setSpeed", "reached"
]
const _METHODS := {"closestWithin": "closest_within", "setSpeed": "set_speed"}
const _NOT_FINITE := {"NaN": NAN, "Infinity": INF, "-Infinity": -INF}

var _held := {}
var _failed := false


# Answers until the command hangs up. `about` may have input ("segments" or "waypoints"),
# dimensions (2 or 3), name, version, and the traits that differ from the everyday ones.
func serve(subject: GDScript, about := {}) -> void:
	var peer := StreamPeerTCP.new()
	if peer.connect_to_host("127.0.0.1", int(OS.get_environment("ARCWALK_PORT"))) != OK:
		printerr("Run this under: arcwalk verify --listen")
	while peer.get_status() == StreamPeerTCP.STATUS_CONNECTING:
		OS.delay_msec(1)
	peer.set_no_delay(true)
	var unread := ""
	while peer.get_status() == StreamPeerTCP.STATUS_CONNECTED:
		var received := peer.get_data(int(max(peer.get_available_bytes(), 1)))
		if received[0] != OK:
			break
		unread += received[1].get_string_from_ascii()
		while "\n" in unread:
			var parts := unread.split("\n", true, 1)
			unread = parts[1]
			var request: Dictionary = parse_json(parts[0])
			var reply = _hello(subject, about) if request.call == "hello" else _answer(subject, request)
			peer.put_data(_line(int(request.id), reply).to_utf8())
	quit()


func _hello(subject: GDScript, about: Dictionary) -> Dictionary:
	var methods := []
	for method in subject.get_script_method_list():
		methods.append(method.name)
	var hello := {"input": "segments", "dimensions": 2, "can": [], "traits": {}}
	hello.kind = "follower" if "update" in methods else "path"
	for capability in _CAPABILITIES:
		if _METHODS.get(capability, capability) in methods:
			hello.can.append(capability)
	for key in about:
		hello[key] = about[key]
	return hello


func _answer(subject: GDScript, request: Dictionary) -> Dictionary:
	var it: Object = _held.get(request.get("handle"))
	match request.call:
		"build", "start":
			return _keep(request.handle, subject.new(_given(request)))
		"reverse":
			return _keep(request.into, it.reverse())
		"slice":
			return _keep(request.into, it.slice(_number(request.from), _number(request.to)))
		"sample":
			return _sample(it, request.distances)
		"closest":
			var point = _vectors(request.point)
			if not "from" in request:
				return {"distance": it.closest(point)}
			return {"distance": it.closest_within(point, _number(request.from), _number(request.to))}
		"update":
			var seconds := _number(request.seconds)
			for _i in int(request.times):
				it.update(seconds)
			return _state(it)
		"setSpeed":
			it.set_speed(_number(request.speed))
			return _state(it)
		"free":
			for handle in request.handles:
				_held.erase(handle)
	return {}


func _keep(handle: float, it: Object) -> Dictionary:
	_held[handle] = it
	return _state(it) if it.has_method("update") else {"length": it.length()}


func _sample(path: Object, distances: Array) -> Dictionary:
	var reply := {}
	for method in ["position", "facing", "up"]:
		if path.has_method(method):
			reply[method + "s"] = []
			for distance in distances:
				reply[method + "s"].append(path.call(method, _number(distance)))
	return reply


func _state(follower: Object) -> Dictionary:
	var state := {}
	for method in ["position", "facing", "finished", "reached"]:
		if follower.has_method(method):
			state[method] = follower.call(method)
	return state


func _given(request: Dictionary) -> Dictionary:
	var given := request.duplicate()
	given.waypoints = _vectors(request.get("waypoints", []))
	given.segments = _vectors(request.get("segments", []))
	given.speed = _number(request.get("speed", 0))
	return given


func _number(value) -> float:
	return _NOT_FINITE[value] if value is String else float(value)


# Coordinates become a vector, and lists of them lists of vectors.
func _vectors(list: Array):
	if list and not list[0] is Array:
		var x := _number(list[0])
		var y := _number(list[1])
		return Vector2(x, y) if list.size() == 2 else Vector3(x, y, _number(list[2]))
	var vectors := []
	for item in list:
		vectors.append(_vectors(item))
	return vectors


# GDScript has no exceptions: a function that fails gives null.
func _line(id: int, reply) -> String:
	_failed = false
	var fields := _json(reply)
	if _failed:
		fields = '{"error":"a script error"}'
	return '{"id":%d%s\n' % [id, "}" if fields == "{}" else "," + fields.substr(1)]


# Godot's own to_json keeps only six decimals.
func _json(value) -> String:
	var parts := PoolStringArray()
	match typeof(value):
		TYPE_NIL:
			_failed = true
		TYPE_REAL:
			return str(value) if is_nan(value) or is_inf(value) else "%.16f" % value
		TYPE_VECTOR2:
			return _json([value.x, value.y])
		TYPE_VECTOR3:
			return _json([value.x, value.y, value.z])
		TYPE_ARRAY, TYPE_INT_ARRAY:
			for item in value:
				parts.append(_json(item))
			return "[%s]" % parts.join(",")
		TYPE_DICTIONARY:
			for key in value:
				parts.append(to_json(key) + ":" + _json(value[key]))
			return "{%s}" % parts.join(",")
	return to_json(value)
