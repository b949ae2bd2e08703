# The command alone, with every library linked into it. ./run dist builds this with zig.cmake.
cmake_minimum_required(VERSION 3.22)
project(packaging LANGUAGES C CXX)

set(SOURCES "" CACHE PATH "A folder with the sources of RapidCheck and zlib")

include(../cmake/FromSource.cmake)
harness_from_source(${SOURCES})

file(GLOB sources ${SOURCES}/zlib/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]+.c$") # Its calls for files are not needed.
add_library(zlib STATIC ${sources})
target_include_directories(zlib SYSTEM PUBLIC ${SOURCES}/zlib)
add_library(ZLIB::ZLIB ALIAS zlib)

set(ARCWALK_USE_HIGHWAY OFF) # Only the library's batches use it.
set(ARCWALK_STRICT ON)
add_subdirectory(.. arcwalk)
set_target_properties(arcwalk_cli PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
