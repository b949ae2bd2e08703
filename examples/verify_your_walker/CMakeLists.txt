# Stands alone: copy this folder, then
#     cmake -S . -B build -DCMAKE_PREFIX_PATH=<where arcwalk is installed>
#     cmake --build build && ctest --test-dir build --output-on-failure
# Configure with -DPLANT_BUG=ON to see what a failure looks like.
cmake_minimum_required(VERSION 3.22)
project(verify_your_walker LANGUAGES CXX)

option(PLANT_BUG "Make the example's track take even steps in t, not in distance" OFF)

if(NOT TARGET arcwalk::arcwalk)
    find_package(arcwalk REQUIRED COMPONENTS properties)
endif()

add_library(my_game STATIC my_game.cpp)
target_compile_features(my_game PUBLIC cxx_std_20)
target_compile_definitions(my_game PRIVATE PLANT_BUG=$<BOOL:${PLANT_BUG}>)

add_executable(verify_my_game verify_my_game.cpp)
target_link_libraries(verify_my_game PRIVATE my_game arcwalk::properties GTest::gtest_main)

# One test, which ends with a summary by cause. gtest_discover_tests would make one for each law.
enable_testing()
add_test(NAME verify_my_game COMMAND verify_my_game)
