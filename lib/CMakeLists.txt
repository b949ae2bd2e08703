arcwalk_library(arcwalk
    src/arc_length_table.cpp
    src/bake.cpp
    src/bezier.cpp
    src/closest.cpp
    src/curve.cpp
    src/easing.cpp
    src/frames.cpp
    src/lerp.cpp
    src/measure.cpp
    src/mover.cpp
    src/path_walker.cpp
    src/playback_mode.cpp
    src/sample_walk.cpp
    src/slice.cpp
    src/span_fitter.cpp
    src/span_index.cpp
    src/spline.cpp
    src/stride.cpp)

if(ARCWALK_USE_HIGHWAY AND TARGET hwy::hwy)
    message(STATUS "arcwalk: batch calls are vectorised with Highway")
    target_sources(arcwalk PRIVATE src/batch_highway.cpp)
    target_include_directories(arcwalk PRIVATE src)
    target_link_libraries(arcwalk PRIVATE hwy::hwy)
else()
    message(STATUS "arcwalk: building without Highway, so batch calls take the scalar path")
    target_sources(arcwalk PRIVATE src/batch_scalar.cpp)
endif()
