# Stands alone: copy this folder, then
#     CXX=clang++ cmake -S . -B build -DCMAKE_PREFIX_PATH=<where arcwalk is installed>
#     cmake --build build && ctest --test-dir build --output-on-failure
cmake_minimum_required(VERSION 3.22)
project(fuzz_your_parser LANGUAGES CXX)

if(NOT TARGET arcwalk::fuzz)
    find_package(arcwalk REQUIRED COMPONENTS fuzz properties)
endif()

add_executable(fuzz_my_parser fuzz_my_parser.cpp)
target_link_libraries(fuzz_my_parser PRIVATE arcwalk::fuzz arcwalk::properties)

# With libFuzzer the program fuzzes. Without, arcwalk::fuzz gives it a main that replays files.
include(CheckCXXSourceCompiles)
set(sanitize -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
list(JOIN sanitize " " CMAKE_REQUIRED_FLAGS)
check_cxx_source_compiles([[
    #include <cstddef>
    extern "C" int LLVMFuzzerTestOneInput(const unsigned char*, std::size_t) { return 0; }
]] HAVE_LIBFUZZER)
if(HAVE_LIBFUZZER)
    target_compile_options(fuzz_my_parser PRIVATE -O1 -g ${sanitize})
    # At a random address, a program may land in the heap of an ASan older than clang 17's.
    target_link_options(fuzz_my_parser PRIVATE ${sanitize} $<$<PLATFORM_ID:Linux>:-no-pie>)
endif()

# libFuzzer adds to the first folder that it is given, so the test works on a copy of the seeds.
if(arcwalk_SOURCE_DIR)  # It came by FetchContent.
    set(dictionary ${arcwalk_SOURCE_DIR}/fuzz/romlist.dict)
    set(seeds ${arcwalk_SOURCE_DIR}/corpus/container/seeds)
else()
    set(dictionary ${arcwalk_DATA_DIR}/romlist.dict)
    set(seeds ${arcwalk_DATA_DIR}/seeds)
endif()
file(COPY ${seeds}/ DESTINATION corpus)
enable_testing()
add_test(NAME fuzz_my_parser
    COMMAND fuzz_my_parser -seed=1 -runs=5000 -timeout=10 -dict=${dictionary} corpus)
