# Prints the settings that make an error of each warning, but the one against `:=`.
extends SceneTree


func _initialize() -> void:
	for setting in ProjectSettings.get_property_list():
		var name: String = setting.name
		if name.begins_with("debug/gdscript/warnings/") and setting.type == TYPE_INT:
			print(name, "=", 0 if name.ends_with("/inferred_declaration") else 2)
	quit()
