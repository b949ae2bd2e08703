# The kinds of thing this project's CMakeLists declare.

include(${CMAKE_CURRENT_LIST_DIR}/Compilers.cmake)

# arcwalk_part(<folder> [NEEDS <target>...]): adds a folder if the targets it needs exist.
# Inside another project, only what that project links is built.
function(arcwalk_part folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" NEEDS)
    foreach(target IN LISTS arg_NEEDS)
        if(NOT TARGET ${target})
            if(ARCWALK_STRICT)
                message(FATAL_ERROR "arcwalk: ${folder} needs ${target}, which was not found")
            endif()
            message(STATUS "arcwalk: leaving out ${folder}, which needs ${target}")
            return()
        endif()
    endforeach()
    if(PROJECT_IS_TOP_LEVEL OR ARCWALK_INSTALL OR ARCWALK_BUILD_TESTS)
        add_subdirectory(${folder})
    else()
        add_subdirectory(${folder} EXCLUDE_FROM_ALL)
    endif()
endfunction()

# arcwalk_library(<name> <source>...): the public library arcwalk::<name>, built as arcwalk_<name>.
# Its headers are under include/, beside the calling CMakeLists unless HEADERS says where.
function(arcwalk_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" HEADERS "")
    set(target arcwalk_${name})
    if(name STREQUAL "arcwalk")
        set(target arcwalk)
    endif()
    if(NOT arg_HEADERS)
        set(arg_HEADERS "${CMAKE_CURRENT_SOURCE_DIR}/include")
    endif()
    add_library(${target} STATIC ${arg_UNPARSED_ARGUMENTS})
    add_library(arcwalk::${name} ALIAS ${target})
    arcwalk_target(${target})
    set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${arg_HEADERS}>)
    if(ARCWALK_INSTALL)
        install(TARGETS ${target} EXPORT ${name}-targets
            INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
        install(EXPORT ${name}-targets NAMESPACE arcwalk::
            DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/arcwalk)
        install(DIRECTORY ${arg_HEADERS}/ TYPE INCLUDE)
    endif()
endfunction()

# arcwalk_unhurried(<target>): for code whose speed does not matter. Optimising it would double its
# compile time, and a fuzzer's counters would only slow it.
function(arcwalk_unhurried target)
    target_compile_options(${target} PRIVATE $<IF:$<BOOL:${MSVC}>,/Od,-O0>)
    if(ARCWALK_FUZZ_ENGINE STREQUAL "-fsanitize=fuzzer")
        target_compile_options(${target} PRIVATE -fno-sanitize=fuzzer-no-link)
    endif()
endfunction()
