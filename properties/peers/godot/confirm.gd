extends SceneTree


func _initialize() -> void:
	var repeated := Curve2D.new()
	for point: Vector2 in [Vector2(0, 0), Vector2(0, 0), Vector2(0, 100)]:
		repeated.add_point(point)
	prints("closest", repeated.get_closest_offset(Vector2(0, 50)))
	var facing := repeated.sample_baked_with_rotation(0).x
	prints("facing", facing.x, facing.y)

	var loop := Curve2D.new()
	loop.bake_interval = 0.01  # The default of 5 gives the same.
	loop.add_point(Vector2(0, 0), Vector2(), Vector2(0, 100))
	loop.add_point(Vector2(0, 0), Vector2(100, 0))
	prints("loop", loop.get_baked_length())
	quit()
