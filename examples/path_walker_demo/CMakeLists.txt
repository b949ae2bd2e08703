# Stands alone: copy this folder, then
#     cmake -S . -B build -DCMAKE_PREFIX_PATH=<where arcwalk is installed>
#     cmake --build build && build/path_walker_demo movers.svg
# and open movers.svg in a browser.
cmake_minimum_required(VERSION 3.22)
project(path_walker_demo LANGUAGES CXX)

if(NOT TARGET arcwalk::arcwalk)
    find_package(arcwalk REQUIRED)
endif()

add_library(movers STATIC movers.cpp)
target_link_libraries(movers PUBLIC arcwalk::arcwalk)

add_executable(path_walker_demo main.cpp picture.cpp)
target_link_libraries(path_walker_demo PRIVATE movers)

enable_testing()
add_executable(movers_test movers_test.cpp)
target_link_libraries(movers_test PRIVATE movers)
add_test(NAME movers_keep_their_pacings COMMAND movers_test)
