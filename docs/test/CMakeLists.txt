# A test for each page, which follows it against an installed arcwalk: see page.sh.
# The pages build programs with plain flags, so an instrumented or cross build has no such tests.
if(NOT ARCWALK_INSTALL OR CMAKE_CROSSCOMPILING OR CMAKE_CXX_FLAGS MATCHES "-fsanitize|-fprofile")
    return()
endif()

set(prefix ${CMAKE_CURRENT_BINARY_DIR}/installed)
add_test(NAME docs/installs
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${prefix} --config $<CONFIG>)
set_tests_properties(docs/installs PROPERTIES LABELS docs FIXTURES_SETUP installed)

set(link "-I${prefix}/${CMAKE_INSTALL_INCLUDEDIR}")
foreach(library arcwalk_properties rapidcheck GTest::gtest arcwalk_rom arcwalk ZLIB::ZLIB hwy::hwy)
    if(TARGET ${library})
        string(APPEND link " $<TARGET_FILE:${library}>")
    endif()
endforeach()
set(programs $<TARGET_FILE_DIR:serve_subject> $<TARGET_FILE_DIR:verify_my_enemy>
    $<TARGET_FILE_DIR:verify_my_buggy_enemy> ${prefix}/${CMAKE_INSTALL_BINDIR})
list(TRANSFORM programs PREPEND PATH=path_list_prepend:)

function(docs_test name script)
    add_test(NAME docs/${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script} ${ARGN})
    set_tests_properties(docs/${name} PROPERTIES LABELS docs FIXTURES_REQUIRED installed TIMEOUT 600
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};LINK=${link}" ENVIRONMENT_MODIFICATION "${programs}")
endfunction()

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/docs/*.md)
foreach(page IN LISTS pages)
    get_filename_component(name ${page} NAME_WE)
    docs_test(${name} page.sh ${page})
endforeach()
docs_test(broken_pages broken_pages.sh)
