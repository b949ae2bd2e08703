# The release's programs, and the files that it wrote. .ci/release puts its sources beside this file.
cmake_minimum_required(VERSION 3.22)
project(released LANGUAGES CXX)
enable_testing()
find_package(arcwalk 1.0 REQUIRED COMPONENTS properties fuzz)
include(${CHECKOUT}/cmake/Testing.cmake)

foreach(example path_walker_demo verify_your_walker fuzz_your_parser)
    add_subdirectory(examples/${example})
endforeach()

file(READ README.md rest)
set(count 0)
while(rest MATCHES "```cpp\n([^`]*)```(.*)")
    set(code "${CMAKE_MATCH_1}")
    set(rest "${CMAKE_MATCH_2}")
    math(EXPR count "${count} + 1")
    file(CONFIGURE OUTPUT readme_${count}.cpp CONTENT "@code@" @ONLY)
    add_executable(readme_${count} ${CMAKE_CURRENT_BINARY_DIR}/readme_${count}.cpp)
    target_include_directories(readme_${count} PRIVATE examples/verify_your_walker)
    target_link_libraries(readme_${count} PRIVATE my_game arcwalk::properties GTest::gtest_main)
endwhile()
arcwalk_expect(readme_1 0 "at x = 160, facing x = 1" $<TARGET_FILE:readme_1>)
arcwalk_expect(readme_2 0 "PASSED  . [1-9]" $<TARGET_FILE:readme_2>)

# The case that the release saved for the example's planted bug still shows that bug.
add_executable(buggy_game
    examples/verify_your_walker/my_game.cpp examples/verify_your_walker/verify_my_game.cpp)
target_compile_definitions(buggy_game PRIVATE PLANT_BUG=1)
target_link_libraries(buggy_game PRIVATE arcwalk::properties GTest::gtest_main)
arcwalk_expect(saved_case 1 "quadratic 0,0 0,1.*actual    .0, 0.140625."
    ${CMAKE_COMMAND} -E env ARCWALK_CASE=${STORED}/point_is_true.case
    $<TARGET_FILE:buggy_game> --gtest_filter=MyWalker.arc_length/point_is_true)

# Its dump still builds to the same bytes.
find_program(ARCWALK arcwalk REQUIRED)
add_test(NAME dump COMMAND sh -c [["$0" build --raw "$1.json" -o - | cmp - "$1.payload"]]
    ${ARCWALK} ${STORED}/lagoon)
