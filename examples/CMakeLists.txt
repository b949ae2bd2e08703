# Each example is a project of its own. They are also built here, under our warnings.
set_directory_properties(PROPERTIES LABELS examples)

add_subdirectory(path_walker_demo)
add_subdirectory(verify_your_follower)
add_subdirectory(verify_your_walker)

# The same adapters on the game with its bug planted.
add_executable(verify_my_buggy_game
    verify_your_walker/my_game.cpp verify_your_walker/verify_my_game.cpp)
target_compile_definitions(verify_my_buggy_game PRIVATE PLANT_BUG=1)
target_link_libraries(verify_my_buggy_game PRIVATE arcwalk::properties GTest::gtest_main)
arcwalk_expect(planted_bug_is_reported 1 "MyWalker breaks arc_length/point_is_true.*Picture"
    $<TARGET_FILE:verify_my_buggy_game> --gtest_filter=MyWalker.arc_length/point_is_true)

add_executable(verify_my_buggy_enemy verify_your_follower/verify.cpp)
target_compile_definitions(verify_my_buggy_enemy PRIVATE PLANT_BUG=1)
target_link_libraries(verify_my_buggy_enemy PRIVATE arcwalk::properties GTest::gtest_main)
arcwalk_expect(planted_bug_is_summed_up 1 "1. It drops the rest of a step at each waypoint"
    $<TARGET_FILE:verify_my_buggy_enemy>)
arcwalk_expect(own_law_finds_the_planted_bug 1 "MyEnemy breaks own/counts_down.*RC_ASSERT.*Picture"
    $<TARGET_FILE:verify_my_buggy_enemy> --gtest_filter=MyEnemy.own/counts_down)

if(TARGET bench_my_enemy)
    arcwalk_expect(benchmark_shows_errors 0 "arcwalk/4 .* error=.*chords/4096 .* error=.*yours/64 .* error=.*yours_BigO"
        $<TARGET_FILE:bench_my_enemy> --benchmark_min_time=0.01)
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/ell.case
        "arcwalk-case 3\nwaypoint 0,0\nwaypoint 30,0\nwaypoint 30,40\n")
    arcwalk_expect(benchmark_takes_a_path 0 "update/yours/2 .* error=.*lookup/yours/2 .* error="
        ${CMAKE_COMMAND} -E env ARCWALK_CASE=ell.case $<TARGET_FILE:bench_my_enemy>
        --benchmark_min_time=0.01)
    arcwalk_expect(benchmark_needs_a_path 2 "MyEnemy: ARCWALK_CASE: .*CMakeLists.txt: line"
        ${CMAKE_COMMAND} -E env ARCWALK_CASE=${CMAKE_CURRENT_LIST_FILE} $<TARGET_FILE:bench_my_enemy>)
endif()

# Only compiled: .ci/install fuzzes with them, against the installed package.
add_library(fuzz_my_parser OBJECT fuzz_your_parser/fuzz_my_parser.cpp)
target_link_libraries(fuzz_my_parser PRIVATE arcwalk::fuzz arcwalk::properties)
add_library(fuzz_my_enemy OBJECT verify_your_follower/fuzz.cpp)
target_link_libraries(fuzz_my_enemy PRIVATE arcwalk::properties)

foreach(target movers movers_test path_walker_demo my_game verify_my_game verify_my_buggy_game
        fuzz_my_parser verify_my_enemy verify_my_buggy_enemy bench_my_enemy fuzz_my_enemy)
    if(TARGET ${target})
        arcwalk_target(${target})
    endif()
endforeach()

# To renew the picture, run path_walker_demo docs/images/path_walker.svg.
add_test(NAME demo_draws COMMAND path_walker_demo path_walker.svg)
add_test(NAME demo_picture_is_current COMMAND ${CMAKE_COMMAND} -E compare_files
    path_walker.svg ${PROJECT_SOURCE_DIR}/docs/images/path_walker.svg)
set_tests_properties(demo_draws PROPERTIES FIXTURES_SETUP demo_picture)
set_tests_properties(demo_picture_is_current PROPERTIES FIXTURES_REQUIRED demo_picture)

# To renew this one, run five_games examples/five_games/track.svg docs/images/five_games.svg.
find_path(SVGPP_INCLUDE_DIR svgpp/svgpp.hpp)
if(SVGPP_INCLUDE_DIR OR ARCWALK_STRICT)
    add_subdirectory(five_games)
    arcwalk_target(five_games)
    arcwalk_expect(games_draw 0
        "after 89[0-9]0 ms.*upside down for 1260 ms.*8 waits.*3 laps.*main line.*siding"
        $<TARGET_FILE:five_games> ${CMAKE_CURRENT_SOURCE_DIR}/five_games/track.svg five_games.svg)
    arcwalk_expect(games_need_a_path 1 "CMakeLists.txt: "
        $<TARGET_FILE:five_games> ${CMAKE_CURRENT_LIST_FILE} none.svg)
    add_test(NAME games_picture_is_current COMMAND ${CMAKE_COMMAND} -E compare_files
        five_games.svg ${PROJECT_SOURCE_DIR}/docs/images/five_games.svg)
    set_tests_properties(games_draw PROPERTIES FIXTURES_SETUP games_picture)
    set_tests_properties(games_picture_is_current PROPERTIES FIXTURES_REQUIRED games_picture)
else()
    message(STATUS "arcwalk: leaving out examples/five_games, which needs SVG++")
endif()
