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
set_tests_properties(five_games_play PROPERTIES PASS_REGULAR_EXPRESSION
    "after 89[0-9]0 ms.*upside down for 1260 ms.*8 waits.*3 laps.*main line.*siding")
add_test(NAME five_games_need_a_path COMMAND five_games ${CMAKE_CURRENT_LIST_FILE} none.svg)
set_tests_properties(five_games_need_a_path PROPERTIES PASS_REGULAR_EXPRESSION "CMakeLists.txt: ")
