# The JSON form and the plot, apart from the command so that fuzz targets can link them.
add_library(arcwalk_formats STATIC
    formats/from_json.cpp
    formats/json.cpp
    formats/plot.cpp
    formats/plot_panel.cpp
    formats/plot_scene.cpp
    formats/plot_view.cpp
    formats/text.cpp
    formats/to_json.cpp)
arcwalk_target(arcwalk_formats)
target_include_directories(arcwalk_formats PUBLIC .)
target_link_libraries(arcwalk_formats PUBLIC arcwalk::rom PRIVATE nlohmann_json::nlohmann_json)

add_executable(arcwalk_cli check.cpp convert.cpp files.cpp main.cpp walk.cpp)
arcwalk_target(arcwalk_cli)
set_target_properties(arcwalk_cli PROPERTIES OUTPUT_NAME arcwalk)
target_link_libraries(arcwalk_cli PRIVATE arcwalk_formats CLI11::CLI11)
set_source_files_properties(main.cpp PROPERTIES
    COMPILE_DEFINITIONS ARCWALK_VERSION="${PROJECT_VERSION}"
    COMPILE_OPTIONS -O0) # Optimising CLI11 triples the time to compile it.
if(ARCWALK_INSTALL)
    install(TARGETS arcwalk_cli)
endif()
