file(GLOB sources CONFIGURE_DEPENDS src/*.cpp src/laws/*.cpp)
arcwalk_library(properties ${sources})
target_include_directories(arcwalk_properties PRIVATE src)
target_link_libraries(arcwalk_properties PUBLIC arcwalk::rom GTest::gtest rapidcheck)
# RapidCheck and the laws throw, even in a project that builds without exceptions.
target_compile_options(arcwalk_properties PRIVATE -fexceptions -frtti)
# Two thirds of each file's compile time is spent in these.
target_precompile_headers(arcwalk_properties PRIVATE
    <algorithm> <chrono> <cmath> <functional> <memory> <string> <variant> <vector>)

if(ARCWALK_BUILD_TESTS)
    arcwalk_test(arcwalk_laws LABEL laws SOURCES suites/arcwalk_laws.cpp LINK arcwalk::properties)
    arcwalk_test(arcwalk_own_property SOURCES suites/own_property_test.cpp LINK arcwalk::properties)
    add_subdirectory(faults)
endif()

if(ARCWALK_BUILD_TESTS AND ARCWALK_PEERS)
    add_subdirectory(peers)
endif()
