# Stands alone: install SVG++ (libsvgpp-dev), copy this folder, then
#     cmake -S . -B build -DCMAKE_PREFIX_PATH=<where arcwalk is installed>
#     cmake --build build && build/five_games track.svg games.svg
# and open games.svg in a browser.
cmake_minimum_required(VERSION 3.22)
project(five_games LANGUAGES CXX)

if(NOT TARGET arcwalk::arcwalk)
    find_package(arcwalk REQUIRED)
endif()
find_path(SVGPP_INCLUDE_DIR svgpp/svgpp.hpp REQUIRED)

add_executable(five_games games.cpp main.cpp picture.cpp svg_path.cpp)
target_include_directories(five_games SYSTEM PRIVATE ${SVGPP_INCLUDE_DIR})
target_link_libraries(five_games PRIVATE arcwalk::arcwalk)
# The parser runs once, and is slow to optimise.
set_source_files_properties(svg_path.cpp PROPERTIES COMPILE_OPTIONS -O0)

enable_testing()
add_test(NAME five_games_play COMMAND five_games ${CMAKE_CURRENT_SOURCE_DIR}/track.svg games.svg)
