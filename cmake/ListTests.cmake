# CTest runs this for each program of Testing.cmake, to make a case of each of its tests.
if(NOT EXISTS "${program}")
    get_filename_component(name "${program}" NAME_WE)
    add_test(${name}_NOT_BUILT "${program}")
    return()
endif()

execute_process(COMMAND ${emulator} "${program}" --gtest_list_tests
    OUTPUT_VARIABLE listing TIMEOUT 60 COMMAND_ERROR_IS_FATAL ANY)
# A parameter that prints as plain words names its test. The rest may hold what spoils a list.
string(REGEX REPLACE "  # GetParam\\(\\) = ([A-Za-z][A-Za-z0-9_ ]*)\n" "=\\1\n" listing "${listing}")
string(REGEX REPLACE "  #[^\n]*" "" listing "${listing}")
string(REGEX MATCHALL "[^\r\n]+" lines "${listing}")
if(NOT lines)
    message(FATAL_ERROR "${program} has no tests")
endif()

foreach(line IN LISTS lines)
    if(line MATCHES "^  ([^=]+)(.*)")
        set(test "${suite}${CMAKE_MATCH_1}")
        set(name "${test}${CMAKE_MATCH_2}")
        add_test("${name}" ${emulator} "${program}" "--gtest_filter=${test}")
        set_tests_properties("${name}" PROPERTIES
            LABELS "${label}" ENVIRONMENT "${environment}" TIMEOUT 600 SKIP_RETURN_CODE 77)
    else()
        set(suite "${line}")
    endif()
endforeach()
