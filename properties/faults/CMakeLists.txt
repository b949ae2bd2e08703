add_library(plain_road STATIC plain_road.cpp)
arcwalk_target(plain_road)
target_link_libraries(plain_road PUBLIC arcwalk::properties)

add_library(faulty_subjects STATIC
    branch_faults.cpp
    cursor_faults.cpp
    fault.cpp
    follower_faults.cpp
    graph_faults.cpp
    long_faults.cpp
    mistaken_walker.cpp
    path_faults.cpp
    plain_faults.cpp
    query_faults.cpp
    romlist_faults.cpp
    view_faults.cpp
    walk_faults.cpp)
arcwalk_target(faulty_subjects)
arcwalk_unhurried(faulty_subjects)
target_compile_options(faulty_subjects PRIVATE -O1)
target_link_libraries(faulty_subjects PUBLIC arcwalk_adapters arcwalk_internals plain_road)

arcwalk_test(faults_test LABEL faults SOURCES faults_test.cpp LINK faulty_subjects)

arcwalk_test(controls LABEL controls SOURCES controls.cpp LINK arcwalk::properties)
target_compile_options(controls PRIVATE -O1)

arcwalk_test(designs_test LABEL controls SOURCES designs_test.cpp diagnoses_test.cpp graphs_test.cpp
    LINK faulty_subjects)
target_compile_options(designs_test PRIVATE -O1)

add_executable(known_table known_table.cpp summed_path.cpp)
arcwalk_target(known_table)
target_link_libraries(known_table PRIVATE faulty_subjects)
foreach(part pairs seeds)
    add_test(NAME known_table.${part} COMMAND known_table ${part} 5 100)
    set_tests_properties(known_table.${part} PROPERTIES LABELS faults)
endforeach()

add_executable(fault_table fault_table.cpp)
arcwalk_target(fault_table)
target_link_libraries(fault_table PRIVATE faulty_subjects)
