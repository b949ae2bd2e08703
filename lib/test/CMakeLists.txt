file(GLOB core_tests CONFIGURE_DEPENDS *_test.cpp)
file(GLOB rom_tests CONFIGURE_DEPENDS rom/*_test.cpp)
arcwalk_test(lib_test SOURCES ${core_tests} LINK arcwalk::arcwalk)
arcwalk_test(rom_test SOURCES ${rom_tests} LINK arcwalk::rom)

# arcwalk_program_test(<name> <source>...): passes by exiting with 0.
function(arcwalk_program_test name)
    add_executable(${name} ${ARGN})
    arcwalk_target(${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES LABELS unit)
endfunction()

arcwalk_program_test(no_allocation programs/no_allocation.cpp)
target_link_libraries(no_allocation PRIVATE arcwalk::rom)

arcwalk_program_test(same_bits programs/same_bits.cpp)
target_link_libraries(same_bits PRIVATE arcwalk::arcwalk)
if(ARCWALK_USE_HIGHWAY AND TARGET hwy::hwy)
    target_compile_definitions(same_bits PRIVATE EACH_HIGHWAY_TARGET)
    target_link_libraries(same_bits PRIVATE hwy::hwy)
endif()

# The release test builds this against an installed package. Here it gets our warnings and the linter.
add_library(mover_states OBJECT ${PROJECT_SOURCE_DIR}/.ci/released/7d13312/mover_states.cpp)
arcwalk_target(mover_states)
target_link_libraries(mover_states PRIVATE arcwalk::arcwalk)

# The core once more, as a compiler with no extensions and no Highway would build it.
get_target_property(core arcwalk SOURCES)
list(TRANSFORM core PREPEND ../)
list(FILTER core EXCLUDE REGEX batch_highway)
arcwalk_program_test(same_bits_in_standard_forms programs/same_bits.cpp ${core})
set(standard_programs same_bits_in_standard_forms)
if(CMAKE_SIZEOF_VOID_P EQUAL 8 AND NOT MSVC)
    arcwalk_program_test(standard_wide programs/standard_wide.cpp)
    list(APPEND standard_programs standard_wide)
endif()
foreach(program IN LISTS standard_programs)
    target_include_directories(${program} PRIVATE ../include ../src)
    target_compile_definitions(${program} PRIVATE ARCWALK_STANDARD_FORMS)
endforeach()

# These compile sooner unoptimised, and no allocation is then optimised away.
foreach(program no_allocation same_bits same_bits_in_standard_forms)
    arcwalk_unhurried(${program})
endforeach()

# Two of these tests fail, so they have a run of CTest to themselves.
arcwalk_test_program(outcomes programs/outcomes.cpp)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/outcome_run/CTestTestfile.cmake "include(../outcomes_tests.cmake)")
arcwalk_expect(a_failing_test_fails_the_run 8
    "2 tests failed out of 4.*IsSkipped .Skipped.*QuotesASkip .Failed.*ThenLeaks .Failed"
    ${CMAKE_CTEST_COMMAND} --test-dir outcome_run --build-config $<CONFIG>)
set_tests_properties(a_failing_test_fails_the_run PROPERTIES LABELS unit)
