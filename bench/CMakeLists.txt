add_executable(arcwalk_bench
    baking.cpp baselines.cpp frames.cpp lookups.cpp main.cpp movers.cpp nearest.cpp reading.cpp
    walks.cpp)
arcwalk_target(arcwalk_bench)
target_link_libraries(arcwalk_bench PRIVATE arcwalk::properties benchmark::benchmark ZLIB::ZLIB)
# Left to chance, the scan's loop may straddle a cache line and run at little over half its speed.
set_source_files_properties(baselines.cpp PROPERTIES COMPILE_OPTIONS -falign-loops=64)
if(ARCWALK_PEERS)
    target_link_libraries(arcwalk_bench PRIVATE arcwalk_peer_adapters)
    target_compile_definitions(arcwalk_bench PRIVATE ARCWALK_PEERS)
endif()
# ./run peers --bench builds rust/ with cargo, and names the library here.
if(EXISTS "${ARCWALK_RUST_PEERS}")
    target_link_libraries(arcwalk_bench PRIVATE "${ARCWALK_RUST_PEERS}" ${CMAKE_DL_LIBS})
    target_compile_definitions(arcwalk_bench PRIVATE ARCWALK_RUST_PEERS)
endif()

add_executable(arcwalk_profile profile.cpp)
arcwalk_target(arcwalk_profile)
target_link_libraries(arcwalk_profile PRIVATE arcwalk::arcwalk)
