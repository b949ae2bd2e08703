# What ./run platforms builds: the core and same_bits or, given SOURCES, everything. The other files
# here are its toolchains.
cmake_minimum_required(VERSION 3.22)
project(cross LANGUAGES CXX)

set(SOURCES "" CACHE PATH "A folder with the sources of rapidcheck and benchmark")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

# host_headers(<target> <folder>...): a library that is only headers, for which the host's will do.
# They are linked into a folder of their own, since the rest of /usr/include is for the host alone.
set(headers ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
function(host_headers target)
    foreach(folder IN LISTS ARGN)
        file(CREATE_LINK /usr/include/${folder} ${headers}/${folder} SYMBOLIC)
    endforeach()
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${headers})
endfunction()

# from_source(<target> <folder> <pattern>): a library of those files under the folder's src/.
# Its own CMakeLists would take longer to configure than this takes to build.
function(from_source target folder pattern)
    string(REGEX REPLACE ".*::" "" name ${target})
    file(GLOB_RECURSE sources ${folder}/src/${pattern})
    if(NOT name MATCHES _main$)
        list(FILTER sources EXCLUDE REGEX _main.cc$)
    endif()
    add_library(${name} STATIC ${sources})
    set_target_properties(${name} PROPERTIES CXX_STANDARD 17 UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(${name} SYSTEM PUBLIC ${folder}/include PRIVATE ${folder})
    target_compile_options(${name} PRIVATE -w)
    if(NOT name STREQUAL target)
        add_library(${target} ALIAS ${name})
    endif()
endfunction()

if(HIGHWAY_TARGET) # Fixed to one instruction set, Highway is such a library.
    host_headers(hwy::hwy hwy)
    target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
elseif(CMAKE_TOOLCHAIN_FILE)
    set(ARCWALK_USE_HIGHWAY OFF)
endif()

if(SOURCES)
    enable_testing()
    host_headers(CLI11::CLI11 CLI)
    host_headers(nlohmann_json::nlohmann_json nlohmann)
    host_headers(svgpp svgpp boost exboost rapidxml_ns)
    set(SVGPP_INCLUDE_DIR ${headers} CACHE PATH "")

    set(googletest /usr/src/googletest/googletest)
    from_source(GTest::gtest ${googletest} gtest-all.cc)
    from_source(GTest::gtest_main ${googletest} gtest_main.cc)
    target_link_libraries(gtest_main PUBLIC gtest)
    from_source(rapidcheck ${SOURCES}/rapidcheck *.cpp)
    target_include_directories(rapidcheck SYSTEM INTERFACE ${SOURCES}/rapidcheck/extras/gtest/include)
    from_source(benchmark::benchmark ${SOURCES}/benchmark *.cc)
    from_source(benchmark::benchmark_main ${SOURCES}/benchmark benchmark_main.cc)
    target_link_libraries(benchmark_main PUBLIC benchmark)
    target_compile_definitions(benchmark PUBLIC BENCHMARK_STATIC_DEFINE
        PRIVATE HAVE_STD_REGEX BENCHMARK_VERSION="")
    find_package(Threads REQUIRED)
    link_libraries(Threads::Threads)
    target_link_libraries(benchmark PRIVATE $<$<BOOL:${WIN32}>:shlwapi>)
    # An example looks for the package, and must not find the host's.
    file(CONFIGURE OUTPUT benchmarkConfig.cmake CONTENT "")
    set(benchmark_DIR ${CMAKE_BINARY_DIR} CACHE PATH "")

    set(ARCWALK_BUILD_TESTS ON)
    set(ARCWALK_STRICT ON)
    add_subdirectory(../.. arcwalk)
    # Debian 12's Boost would use a class that a current libc++ has removed.
    target_compile_definitions(five_games PRIVATE BOOST_NO_CXX98_FUNCTION_BASE)
else()
    foreach(package ZLIB GTest rapidcheck CLI11 nlohmann_json)
        set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON)
    endforeach()
    add_subdirectory(../.. arcwalk)
    target_compile_options(arcwalk PRIVATE -Werror)
    add_executable(same_bits ../../lib/test/programs/same_bits.cpp)
    target_compile_options(same_bits PRIVATE -ffp-contract=off)
    target_link_libraries(same_bits PRIVATE arcwalk::arcwalk)
endif()

# It is an optimiser that changes bits, if anything does. The rest builds sooner without one.
target_compile_options(arcwalk PRIVATE -O2)

if(HIGHWAY_TARGET)
    file(CONFIGURE OUTPUT highway_target.cpp CONTENT "#include <hwy/detect_targets.h>
        static_assert(HWY_STATIC_TARGET == ${HIGHWAY_TARGET});\n")
    target_sources(arcwalk PRIVATE ${CMAKE_BINARY_DIR}/highway_target.cpp)
endif()
