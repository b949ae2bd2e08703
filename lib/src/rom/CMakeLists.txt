arcwalk_library(rom
    branch.cpp
    container.cpp
    curve_point.cpp
    romlist.cpp
    zlib_stream.cpp
    HEADERS ${PROJECT_SOURCE_DIR}/lib/include)
target_link_libraries(arcwalk_rom PUBLIC arcwalk::arcwalk PRIVATE ZLIB::ZLIB)
