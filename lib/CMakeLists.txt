option(ARCWALK_STANDARD_FORMS "Use no extension of the compiler's: slower, with the same bits" OFF)

arcwalk_library(arcwalk
    src/baking/bake.cpp
    src/baking/span_fitter.cpp
    src/geometry/bezier.cpp
    src/geometry/curve.cpp
    src/geometry/measure.cpp
    src/geometry/slice.cpp
    src/geometry/spline.cpp
    src/lookup/arc_length_table.cpp
    src/lookup/closest.cpp
    src/lookup/frames.cpp
    src/lookup/segment_tree.cpp
    src/time/easing.cpp
    src/time/mover.cpp
    src/time/mover_state.cpp
    src/time/path_walker.cpp
    src/time/sample_walk.cpp
    src/time/stride.cpp
    src/time/tween.cpp)
target_include_directories(arcwalk PRIVATE src)
if(ARCWALK_STANDARD_FORMS)
    target_compile_definitions(arcwalk PUBLIC ARCWALK_STANDARD_FORMS)
endif()

if(ARCWALK_USE_HIGHWAY AND TARGET hwy::hwy)
    message(STATUS "arcwalk: batch calls are vectorised with Highway")
    target_sources(arcwalk PRIVATE src/lookup/batch_highway.cpp)
    target_compile_definitions(arcwalk PRIVATE ARCWALK_HAS_HIGHWAY)
    target_link_libraries(arcwalk PRIVATE hwy::hwy)
else()
    message(STATUS "arcwalk: building without Highway, so batch calls take the scalar path")
endif()

# Minding traps slows a lookup by a third, so the hottest files rely on floating_point_test.cpp.
# Baking turns the traps off while it works.
if(ARCWALK_MIND_TRAPS)
    get_target_property(careful arcwalk SOURCES)
    list(FILTER careful EXCLUDE REGEX "baking/|arc_length_table|batch|frames|mover|sample_walk")
    set_source_files_properties(${careful} PROPERTIES COMPILE_OPTIONS ${ARCWALK_MIND_TRAPS})
endif()
