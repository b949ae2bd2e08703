# What ./run platforms builds: the core and same_bits or, given SOURCES, everything. The other files
# here are its toolchains.
cmake_minimum_required(VERSION 3.22)
project(cross LANGUAGES CXX)

set(SOURCES "" CACHE PATH "A folder with the sources of RapidCheck and Google Benchmark")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)

include(../../cmake/FromSource.cmake)

if(HIGHWAY_TARGET) # Fixed to one instruction set, Highway is such a library.
    host_headers(hwy::hwy hwy)
    target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
elseif(CMAKE_TOOLCHAIN_FILE)
    set(ARCWALK_USE_HIGHWAY OFF)
endif()

if(SOURCES)
    enable_testing()
    harness_from_source(${SOURCES})
    host_headers(svgpp svgpp boost exboost rapidxml_ns)
    set(SVGPP_INCLUDE_DIR ${headers} CACHE PATH "")

    from_source(GTest::gtest_main ${googletest} src/gtest_main.cc)
    target_link_libraries(gtest_main PUBLIC gtest)
    from_source(benchmark::benchmark ${SOURCES}/benchmark src/*.cc)
    from_source(benchmark::benchmark_main ${SOURCES}/benchmark src/benchmark_main.cc)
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
