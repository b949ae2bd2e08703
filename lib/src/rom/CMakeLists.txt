arcwalk_library(rom
    branch.cpp
    check.cpp
    container.cpp
    curve_point.cpp
    network.cpp
    network_walker.cpp
    romlist.cpp
    route.cpp
    rules.cpp
    shape.cpp
    zlib_stream.cpp
    HEADERS ${PROJECT_SOURCE_DIR}/lib/include)
target_link_libraries(arcwalk_rom PUBLIC arcwalk::arcwalk PRIVATE ZLIB::ZLIB)
target_include_directories(arcwalk_rom PRIVATE ..)
target_compile_options(arcwalk_rom PRIVATE ${ARCWALK_MIND_TRAPS})
if(ARCWALK_STANDARD_FORMS)
    target_compile_definitions(arcwalk_rom PRIVATE ARCWALK_STANDARD_FORMS)
endif()
