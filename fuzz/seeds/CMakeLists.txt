add_executable(make_seeds make_seeds.cpp sample_maps.cpp)
arcwalk_target(make_seeds)
target_link_libraries(make_seeds PRIVATE arcwalk::fuzz arcwalk_formats)
target_compile_definitions(make_seeds PRIVATE
    ARCWALK_SAMPLE_DISC="${PROJECT_SOURCE_DIR}/examples/sample_map/disc")
