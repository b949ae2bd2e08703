# Our dependencies for another platform, for which this system has no libraries.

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

# from_source(<target> <folder> <pattern>): a library of those files of the folder.
# Its own CMakeLists would take longer to configure than this takes to build.
function(from_source target folder pattern)
    string(REGEX REPLACE ".*::" "" name ${target})
    file(GLOB_RECURSE sources ${folder}/${pattern})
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

set(googletest /usr/src/googletest/googletest)

# harness_from_source(<folder>): what the harness and the command need, but for zlib. The folder holds
# RapidCheck's source.
function(harness_from_source folder)
    host_headers(CLI11::CLI11 CLI)
    host_headers(nlohmann_json::nlohmann_json nlohmann)
    from_source(GTest::gtest ${googletest} src/gtest-all.cc)
    from_source(rapidcheck ${folder}/rapidcheck src/*.cpp)
    target_include_directories(rapidcheck SYSTEM INTERFACE ${folder}/rapidcheck/extras/gtest/include)
endfunction()
