find_package(Qt5 REQUIRED COMPONENTS Gui)
find_package(PkgConfig REQUIRED)
pkg_check_modules(ARCWALK_PEER_LIBRARIES REQUIRED IMPORTED_TARGET GLOBAL libagg 2geom)
set_target_properties(Qt5::Gui Qt5::Core PROPERTIES IMPORTED_GLOBAL TRUE)

# The benchmarks use these adapters too, through `lookup`: position and facing from one search.
add_library(arcwalk_peer_adapters INTERFACE)
target_include_directories(arcwalk_peer_adapters INTERFACE . agg lib2geom qt)
target_link_libraries(arcwalk_peer_adapters INTERFACE
    arcwalk::arcwalk Qt5::Gui PkgConfig::ARCWALK_PEER_LIBRARIES)

add_executable(arcwalk_peer subject.cpp)
arcwalk_target(arcwalk_peer)
target_link_libraries(arcwalk_peer PRIVATE arcwalk_peer_adapters nlohmann_json::nlohmann_json)

# Each calls its library alone.
foreach(library IN ITEMS agg lib2geom qt)
    add_executable(arcwalk_confirm_${library} ${library}/confirm.cpp)
    arcwalk_target(arcwalk_confirm_${library})
    target_link_libraries(arcwalk_confirm_${library} PRIVATE
        Qt5::Gui PkgConfig::ARCWALK_PEER_LIBRARIES)
endforeach()
