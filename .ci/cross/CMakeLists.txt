# The core and same_bits.cpp for 64-bit Arm, which .ci/install runs under an emulator.
cmake_minimum_required(VERSION 3.22)
set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)
set(CMAKE_CROSSCOMPILING_EMULATOR qemu-aarch64)
project(cross LANGUAGES CXX)
enable_testing()

# Fixed to one instruction set, Highway is only headers, and the host's will do.
file(COPY /usr/include/hwy DESTINATION include)
add_library(hwy::hwy INTERFACE IMPORTED)
target_include_directories(hwy::hwy INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_compile_definitions(hwy::hwy INTERFACE HWY_COMPILE_ONLY_STATIC)
add_subdirectory(../.. arcwalk)

add_executable(same_bits ../../lib/test/programs/same_bits.cpp)
target_link_libraries(same_bits PRIVATE arcwalk::arcwalk -static)
add_test(NAME same_bits COMMAND same_bits)
