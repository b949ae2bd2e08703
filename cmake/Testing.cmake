# The kinds of test that this project's CMakeLists declare. Each is judged by its exit status.
#
# CTest's regular expressions overrule that status. Under gtest_discover_tests, a test that fails is
# skipped if it prints "[  SKIPPED ]", and under PASS_REGULAR_EXPRESSION it passes.

# arcwalk_test_program(<target> <source>...): a GoogleTest program, which may include
# lib/test/support/. It writes <target>_tests.cmake, from which CTest makes a case of each test.
function(arcwalk_test_program target)
    if(NOT TARGET arcwalk_test_main)
        add_library(arcwalk_test_main STATIC "${PROJECT_SOURCE_DIR}/lib/test/support/main.cpp")
        arcwalk_target(arcwalk_test_main)
        target_link_libraries(arcwalk_test_main PUBLIC GTest::gtest)
    endif()
    add_executable(${target} ${ARGN})
    arcwalk_target(${target})
    arcwalk_unhurried(${target})
    target_link_libraries(${target} PRIVATE arcwalk_test_main)
    target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/lib/test")

    set(script "${CMAKE_CURRENT_BINARY_DIR}/${target}_tests")
    file(GENERATE OUTPUT "${script}-$<CONFIG>.cmake" CONTENT "
        set(program [[$<TARGET_FILE:${target}>]])
        set(emulator [[$<TARGET_PROPERTY:${target},CROSSCOMPILING_EMULATOR>]])
        set(label [[$<TARGET_PROPERTY:${target},LABELS>]])
        set(environment [[ARCWALK_SHARED_DIR=${ARCWALK_SHARED_DIR};RC_PARAMS=seed=1]])
        include([[${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ListTests.cmake]])\n")
    set(config "${CMAKE_BUILD_TYPE}")
    if(CMAKE_CONFIGURATION_TYPES)
        set(config "\${CTEST_CONFIGURATION_TYPE}")
    endif()
    file(WRITE "${script}.cmake" "include(\"${script}-${config}.cmake\")\n")
endfunction()

# arcwalk_test(<target> SOURCES <source>... LINK <target>... [LABEL <label>]): such a program, with
# its tests in this folder's.
function(arcwalk_test target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" LABEL "SOURCES;LINK")
    if(NOT arg_LABEL)
        set(arg_LABEL unit)
    endif()
    arcwalk_test_program(${target} ${arg_SOURCES})
    target_link_libraries(${target} PRIVATE ${arg_LINK})
    set_target_properties(${target} PROPERTIES LABELS ${arg_LABEL})
    list(LENGTH arg_SOURCES files)
    if(files GREATER 4) # Each then compiles in half the time.
        target_precompile_headers(${target} PRIVATE
            <algorithm> <chrono> <cmath> <random> <gtest/gtest.h>)
    endif()
    set_property(DIRECTORY APPEND PROPERTY
        TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/${target}_tests.cmake")
endfunction()

# arcwalk_expect(<name> <status> <regex> <command>...): a test that the command exits with that
# status, and prints something that matches.
function(arcwalk_expect name status regex)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -DSTATUS=${status} "-DREGEX=${regex}"
        "-DCOMMAND_LINE=${ARGN}" -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Expect.cmake")
endfunction()
