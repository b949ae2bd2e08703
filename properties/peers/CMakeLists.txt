find_package(Qt5 REQUIRED COMPONENTS Gui)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ARCWALK_PEER_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libagg 2geom)
set_target_properties(Qt5::Gui Qt5::Core PROPERTIES IMPORTED_GLOBAL TRUE)

# The benchmarks use these adapters too, through `lookup`: position and facing from one search.
add_library(arcwalk_peer_adapters INTERFACE)
target_include_directories(arcwalk_peer_adapters INTERFACE . agg lib2geom qt)
target_link_libraries(arcwalk_peer_adapters INTERFACE
    arcwalk::arcwalk Qt5::Gui PkgConfig::ARCWALK_PEER_LIBRARIES)

# These are built here for the warnings and the linter. The scoreboard builds them against newer
# libraries than the system's, in scripts/libraries.sh.
foreach(library IN ITEMS agg lib2geom qt)
    foreach(program IN ITEMS path confirm)
        add_executable(arcwalk_${library}_${program} ${library}/${program}.cpp)
        arcwalk_target(arcwalk_${library}_${program})
        target_link_libraries(arcwalk_${library}_${program} PRIVATE
            arcwalk_peer_adapters nlohmann_json::nlohmann_json)
    endforeach()
endforeach()
