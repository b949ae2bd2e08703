# Every dependency is optional here: arcwalk_part leaves out the parts that lack theirs.

# Looks for a package unless the enclosing project has already provided its target.
macro(arcwalk_find package target)
    if(NOT TARGET ${target})
        find_package(${package} QUIET)
    endif()
endmacro()

arcwalk_find(ZLIB ZLIB::ZLIB)
arcwalk_find(GTest GTest::gtest)
arcwalk_find(rapidcheck rapidcheck)
arcwalk_find(CLI11 CLI11::CLI11)
arcwalk_find(nlohmann_json nlohmann_json::nlohmann_json)
if(ARCWALK_USE_HIGHWAY)
    # Built as part of the enclosing project, Highway has no target by its installed name.
    if(TARGET hwy AND NOT TARGET hwy::hwy)
        add_library(hwy::hwy ALIAS hwy)
    endif()
    arcwalk_find(hwy hwy::hwy)
endif()
if(ARCWALK_BUILD_TESTS)
    arcwalk_find(benchmark benchmark::benchmark)
    enable_testing()
endif()
