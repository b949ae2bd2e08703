# Stands alone: copy this folder, then
#     cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_PREFIX_PATH=<where arcwalk is installed>
#     cmake --build build && ctest --test-dir build --verbose
# Configure with -DPLANT_BUG=ON to see a failure, and with CXX=clang++ to fuzz.
cmake_minimum_required(VERSION 3.22)
project(verify_your_follower LANGUAGES CXX)
enable_testing()

option(PLANT_BUG "Make the example's enemy lose the rest of its step at a waypoint" OFF)
option(PLANT_CRASH "Make it crash on a route that comes back to its start" OFF)
add_compile_definitions(PLANT_BUG=$<BOOL:${PLANT_BUG}> PLANT_CRASH=$<BOOL:${PLANT_CRASH}>)

if(NOT TARGET arcwalk::arcwalk)
    find_package(arcwalk REQUIRED COMPONENTS properties)
endif()

add_executable(verify_my_enemy verify.cpp)
target_link_libraries(verify_my_enemy PRIVATE arcwalk::properties GTest::gtest_main)
add_test(NAME verify_my_enemy COMMAND verify_my_enemy)

find_package(benchmark QUIET)
if(benchmark_FOUND)
    add_executable(bench_my_enemy bench.cpp)
    target_link_libraries(bench_my_enemy PRIVATE arcwalk::properties benchmark::benchmark_main)
    target_compile_options(bench_my_enemy PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-g>) # For a profile.
    add_test(NAME bench_my_enemy COMMAND bench_my_enemy --benchmark_min_time=0.01)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND PROJECT_IS_TOP_LEVEL)
    add_executable(fuzz_my_enemy fuzz.cpp)
    target_compile_options(fuzz_my_enemy PRIVATE -fsanitize=fuzzer,address)
    target_link_libraries(fuzz_my_enemy PRIVATE arcwalk::properties -fsanitize=fuzzer,address)
    # At a random address, a program may land in the heap of an ASan older than clang 17's.
    target_link_options(fuzz_my_enemy PRIVATE $<$<PLATFORM_ID:Linux>:-no-pie>)
    add_test(NAME fuzz_my_enemy COMMAND fuzz_my_enemy -seed=1 -runs=20000)
endif()
