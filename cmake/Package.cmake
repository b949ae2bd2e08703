# The package config, and CPack's .tar.gz and .deb. Each target installs itself.
include(CMakePackageConfigHelpers)

set(config_dir ${CMAKE_INSTALL_LIBDIR}/cmake/arcwalk)
set(ARCWALK_HAS_HIGHWAY FALSE)
if(ARCWALK_USE_HIGHWAY AND TARGET hwy::hwy)
    set(ARCWALK_HAS_HIGHWAY TRUE)
endif()
configure_package_config_file(cmake/arcwalkConfig.cmake.in arcwalkConfig.cmake
    INSTALL_DESTINATION ${config_dir} PATH_VARS CMAKE_INSTALL_DATADIR NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(arcwalkConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES
    ${PROJECT_BINARY_DIR}/arcwalkConfig.cmake ${PROJECT_BINARY_DIR}/arcwalkConfigVersion.cmake
    DESTINATION ${config_dir})
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN test EXCLUDE)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ DEB)
    set(CPACK_PACKAGE_CONTACT "The arcwalk maintainers")
    set(CPACK_PACKAGE_DESCRIPTION
        "Static libraries, headers, and the arcwalk command for Star Fox Adventures romlists.")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libdevel)
    # dpkg-shlibdeps finds what the command needs, but not what linking the libraries does.
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(depends "")
    if(ARCWALK_HAS_HIGHWAY)
        list(APPEND depends libhwy-dev)
    endif()
    if(TARGET arcwalk::rom)
        list(APPEND depends zlib1g-dev)
    endif()
    if(TARGET arcwalk::properties)
        list(APPEND depends libgtest-dev librapidcheck-dev)
    endif()
    list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
    include(CPack)
endif()
