# The JSON form, the disc's tables and the plot, apart from the command so that fuzz targets can link them.
file(GLOB formats CONFIGURE_DEPENDS formats/*.cpp)
add_library(arcwalk_formats STATIC ${formats})
arcwalk_target(arcwalk_formats)
target_include_directories(arcwalk_formats PUBLIC .)
target_link_libraries(arcwalk_formats PUBLIC arcwalk::rom arcwalk_text PRIVATE nlohmann_json::nlohmann_json)

add_executable(arcwalk_cli
    check.cpp convert.cpp files.cpp main.cpp maps.cpp patch.cpp paths.cpp walk.cpp)
if(WIN32)
    if(MSVC)
        target_sources(arcwalk_cli PRIVATE system_windows.cpp utf8.manifest)
    else()
        enable_language(RC)
        target_sources(arcwalk_cli PRIVATE system_windows.cpp utf8.rc)
    endif()
    # These tests need a POSIX shell.
    set_source_files_properties(test/command_test.cpp test/disc_test.cpp test/input_test.cpp
        test/output_test.cpp test/reader_test.cpp test/verify_test.cpp
        PROPERTIES HEADER_FILE_ONLY ON)
else()
    target_sources(arcwalk_cli PRIVATE system_posix.cpp)
endif()
arcwalk_target(arcwalk_cli)
set_target_properties(arcwalk_cli PROPERTIES OUTPUT_NAME arcwalk)
target_link_libraries(arcwalk_cli PRIVATE
    arcwalk_files arcwalk_formats CLI11::CLI11 nlohmann_json::nlohmann_json)
target_compile_definitions(arcwalk_cli PRIVATE ARCWALK_VERSION="${PROJECT_VERSION}")
if(ARCWALK_INSTALL)
    install(TARGETS arcwalk_cli)
endif()

if(TARGET arcwalk::properties)
    include(../cmake/Clients.cmake)
    arcwalk_embed_clients(${CMAKE_CURRENT_BINARY_DIR}/clients.cpp)
    target_sources(arcwalk_cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/clients.cpp init.cpp verify.cpp)
    target_compile_definitions(arcwalk_cli PRIVATE ARCWALK_HAS_VERIFY)
    target_link_libraries(arcwalk_cli PRIVATE arcwalk::properties)
    # The harness links GoogleTest, of which the command uses nothing.
    target_link_options(arcwalk_cli PRIVATE $<$<PLATFORM_ID:Linux>:-Wl,--as-needed>)
endif()

if(ARCWALK_BUILD_TESTS AND TARGET GTest::gtest_main)
    arcwalk_test(cli_test
        SOURCES test/command_test.cpp test/disc_test.cpp test/input_test.cpp test/json_form_test.cpp
            test/output_test.cpp test/plot_test.cpp
        LINK arcwalk_formats nlohmann_json::nlohmann_json)
    add_dependencies(cli_test arcwalk_cli)
    target_compile_definitions(cli_test PRIVATE
        ARCWALK_COMMAND="$<TARGET_FILE:arcwalk_cli>" ARCWALK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
    if(TARGET serve_subject)
        target_sources(cli_test PRIVATE test/reader_test.cpp test/verify_test.cpp)
        add_dependencies(cli_test serve_subject)
        target_compile_definitions(cli_test PRIVATE ARCWALK_SERVE_SUBJECT="$<TARGET_FILE:serve_subject>")
    endif()
endif()
