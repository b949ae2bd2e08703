file(GLOB sources CONFIGURE_DEPENDS src/*/*.cpp laws/*/*.cpp)
set(pipe_files "/src/pipe/|/remote.cpp$")
if(NOT TARGET nlohmann_json::nlohmann_json)
    list(FILTER sources EXCLUDE REGEX ${pipe_files})
endif()
if(WIN32)
    list(FILTER sources EXCLUDE REGEX _posix.cpp$)
else()
    list(FILTER sources EXCLUDE REGEX _windows.cpp$)
endif()
arcwalk_library(properties ${sources})
if(WIN32)
    target_link_libraries(arcwalk_properties PRIVATE ws2_32 shell32)
    # The macros of windows.h must reach no other file.
    set_source_files_properties(src/system/process_windows.cpp PROPERTIES
        COMPILE_DEFINITIONS NOMINMAX SKIP_PRECOMPILE_HEADERS ON)
endif()

# The harness's private headers, for itself and for its own tests.
add_library(arcwalk_internals INTERFACE)
target_include_directories(arcwalk_internals INTERFACE . src)
target_link_libraries(arcwalk_internals INTERFACE arcwalk_text)
if(TARGET nlohmann_json::nlohmann_json)
    target_link_libraries(arcwalk_internals INTERFACE nlohmann_json::nlohmann_json)
    target_compile_definitions(arcwalk_internals INTERFACE ARCWALK_HAS_PIPE)
endif()
target_link_libraries(arcwalk_properties PRIVATE
    $<BUILD_INTERFACE:arcwalk_internals> $<BUILD_INTERFACE:arcwalk_edits>
    $<BUILD_INTERFACE:arcwalk_files>)
target_link_libraries(arcwalk_properties PUBLIC arcwalk::rom GTest::gtest rapidcheck)
# RapidCheck and the laws throw, even in a project that builds without exceptions.
target_compile_options(arcwalk_properties PRIVATE
    "$<IF:$<BOOL:${MSVC}>,/EHsc;/GR,-fexceptions;-frtti>")
# More would slow the build, and not the laws.
target_compile_options(arcwalk_properties PRIVATE $<$<CONFIG:Release>:-O2>)
# Two thirds of each file's compile time is spent in these.
target_precompile_headers(arcwalk_properties PRIVATE
    <algorithm> <chrono> <cmath> <functional> <memory> <string> <variant> <vector>)
# The laws all instantiate the same templates, as the pipe's files do, so each group compiles much
# sooner as one unit. The lint preset, which needs every file apart, turns this off with those headers.
if(NOT CMAKE_DISABLE_PRECOMPILE_HEADERS)
    foreach(file IN LISTS sources)
        if(file MATCHES ${pipe_files})
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP pipe)
        elseif(file MATCHES "/laws/[^/]+/[^/]+$" AND NOT file MATCHES "/(fields|generate.*|picture).cpp$")
            string(REGEX MATCH "/(follower|graph)/" apart ${file}) # These are as large as the rest.
            string(MAKE_C_IDENTIFIER "laws${apart}" group)
            set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
        endif()
    endforeach()
    set_target_properties(arcwalk_properties PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

# A fuzzer gains nothing from the values that the laws compare, and tracing them is slow.
if(ARCWALK_FUZZ_ENGINE STREQUAL "-fsanitize=fuzzer")
    target_compile_options(arcwalk_properties PRIVATE -fno-sanitize-coverage=trace-cmp)
endif()

# arcwalk's own library as subjects, for its suites, faults and fuzz targets.
add_library(arcwalk_adapters INTERFACE)
target_include_directories(arcwalk_adapters INTERFACE adapters)
target_link_libraries(arcwalk_adapters INTERFACE arcwalk::properties)

if(NOT ARCWALK_BUILD_TESTS)
    return()
endif()

arcwalk_test(basics LABEL laws SOURCES test/basics_test.cpp LINK arcwalk::rom rapidcheck)
arcwalk_test(library_properties LABEL laws SOURCES suites/library_properties.cpp
    LINK arcwalk::arcwalk rapidcheck)
arcwalk_test(arcwalk_laws LABEL laws SOURCES suites/arcwalk_laws.cpp LINK arcwalk_adapters)

# .ci/install builds this with another compiler. Here it gets our warnings and the linter.
add_library(exported_templates OBJECT test/exported_templates.cpp)
arcwalk_target(exported_templates)
target_link_libraries(exported_templates PRIVATE arcwalk::properties)

add_executable(check_romlists suites/check_romlists.cpp)
arcwalk_target(check_romlists)
target_link_libraries(check_romlists PRIVATE arcwalk_adapters)

foreach(program sample_suite own_suite)
    add_executable(${program} test/${program}.cpp)
    arcwalk_target(${program})
    arcwalk_unhurried(${program})
    target_link_libraries(${program} PRIVATE arcwalk_adapters GTest::gtest_main)
endforeach()

arcwalk_test(properties_test
    SOURCES test/case_test.cpp test/hangs_test.cpp test/known_test.cpp test/oracle_test.cpp
        test/own_laws_test.cpp test/own_property_test.cpp test/path_designs_test.cpp
        test/portability_test.cpp test/reporting_test.cpp test/sound_subjects_test.cpp
        test/tables_test.cpp test/timing_test.cpp test/verdict_test.cpp
    LINK arcwalk_adapters arcwalk_internals plain_road)
add_dependencies(properties_test sample_suite own_suite)
target_compile_definitions(properties_test PRIVATE
    SAMPLE_SUITE="$<TARGET_FILE:sample_suite>" OWN_SUITE="$<TARGET_FILE:own_suite>"
    SOURCE_DIR="${PROJECT_SOURCE_DIR}")

include(CheckLinkerFlag)
check_linker_flag(CXX -fsanitize=leak ARCWALK_HAS_LEAK_SANITIZER)
if(ARCWALK_HAS_LEAK_SANITIZER)
    target_link_options(sample_suite PRIVATE -fsanitize=leak -no-pie) # See the sanitize preset.
    target_compile_definitions(properties_test PRIVATE SAMPLE_SUITE_FINDS_LEAKS)
endif()

add_executable(child test/child.cpp)
arcwalk_target(child)
target_link_libraries(child PRIVATE arcwalk::properties arcwalk_internals)
add_dependencies(properties_test child)
target_sources(properties_test PRIVATE test/process_test.cpp)
target_compile_definitions(properties_test PRIVATE CHILD="$<TARGET_FILE:child>")

if(TARGET nlohmann_json::nlohmann_json)
    add_executable(serve_subject test/serve_subject.cpp)
    arcwalk_target(serve_subject)
    arcwalk_unhurried(serve_subject)
    target_link_libraries(serve_subject PRIVATE arcwalk_adapters arcwalk_internals)
    add_dependencies(properties_test serve_subject)
    target_sources(properties_test PRIVATE test/pipe_test.cpp test/reply_test.cpp)
    target_compile_definitions(properties_test PRIVATE SERVE_SUBJECT="$<TARGET_FILE:serve_subject>")
endif()

if(WIN32) # These need a POSIX shell.
    set_source_files_properties(test/known_test.cpp test/own_laws_test.cpp test/reporting_test.cpp
        PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_subdirectory(faults)
if(ARCWALK_PEERS)
    add_subdirectory(peers)
endif()
