# The release's programs, and the files that it wrote. .ci/release puts its sources beside this file.
cmake_minimum_required(VERSION 3.22)
project(released LANGUAGES CXX)
enable_testing()
find_package(arcwalk 1.0 REQUIRED COMPONENTS rom properties fuzz)
include(${CHECKOUT}/cmake/Testing.cmake)

foreach(example five_games path_walker_demo verify_your_follower verify_your_walker fuzz_your_parser)
    add_subdirectory(examples/${example})
endforeach()

file(READ README.md readme)
foreach(file main.cpp CMakeLists.txt)
    string(REGEX MATCH "save=patrol/${file}\n([^`]*)```" block "${readme}")
    file(WRITE ${CMAKE_SOURCE_DIR}/patrol/${file} "${CMAKE_MATCH_1}")
endforeach()
add_subdirectory(patrol)
arcwalk_expect(readme 0 "at x = 140.0, facing x = -1.0" $<TARGET_FILE:patrol>)

# The pages of its manual whose examples make a C++ program, followed by its own script.
find_program(ARCWALK arcwalk REQUIRED)
cmake_path(GET ARCWALK PARENT_PATH programs)
set(link "-I${programs}/../include $<TARGET_FILE:arcwalk::rom> $<TARGET_FILE:arcwalk::arcwalk> -lz -lhwy")
foreach(page curves frames movers networks romlist walking)
    add_test(NAME ${page} COMMAND bash docs/test/page.sh docs/${page}.md
        WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    set_tests_properties(${page} PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};LINK=${link}"
        ENVIRONMENT_MODIFICATION PATH=path_list_prepend:${programs})
endforeach()

# Its starters, with its own clients.
foreach(kind path follower)
    set(verify ${ARCWALK} verify --cases 50 --)
    add_test(NAME javascript_${kind}
        COMMAND ${verify} node ${CMAKE_SOURCE_DIR}/clients/javascript/adapter.mjs ${kind})
    add_test(NAME python_${kind}
        COMMAND ${verify} python3 ${CMAKE_SOURCE_DIR}/clients/python/adapter.py ${kind})
endforeach()

# The case that it saved for the example's planted bug still shows that bug, and the file of
# failures that it recorded still opens. Once that is recorded again, the example passes.
add_executable(buggy_enemy examples/verify_your_follower/verify.cpp)
target_compile_definitions(buggy_enemy PRIVATE PLANT_BUG=1)
target_link_libraries(buggy_enemy PRIVATE arcwalk::properties GTest::gtest_main)
arcwalk_expect(saved_case 1 "waypoint 0,1.*update 96ms.*actual    .0, 1."
    ${CMAKE_COMMAND} -E env ARCWALK_CASE=${STORED}/is_speed_times_time.case
    $<TARGET_FILE:buggy_enemy> --gtest_filter=MyEnemy.follower/is_speed_times_time)
file(COPY ${STORED}/verify.known DESTINATION .)
set(known ${CMAKE_COMMAND} -E env ARCWALK_KNOWN=verify.known)
arcwalk_expect(known_failures 1 "known: the position.*Record once more" ${known} $<TARGET_FILE:buggy_enemy>)
arcwalk_expect(recording 1 "Recorded in" ${known} ARCWALK_RECORD=1 $<TARGET_FILE:buggy_enemy>)
arcwalk_expect(recorded 0 "known to fail" ${known} $<TARGET_FILE:buggy_enemy>)
set_tests_properties(recording PROPERTIES DEPENDS known_failures)
set_tests_properties(recorded PROPERTIES DEPENDS recording)

add_executable(mover_states ${STORED}/mover_states.cpp)
target_link_libraries(mover_states PRIVATE arcwalk::arcwalk)
add_test(NAME mover_states COMMAND mover_states ${STORED}/mover_states.txt)
