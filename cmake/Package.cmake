# The package config, the files for pkg-config, and CPack's .tar.gz and .deb. Each target installs itself.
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

# pkg_config(<target> <description> <requires> [<other library>...]), if that target is built.
# The libraries are static, so whatever one needs, its user links too.
function(pkg_config target description requires)
    if(NOT TARGET ${target})
        return()
    endif()
    string(REPLACE _ - name ${target})
    set(here ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig)
    file(RELATIVE_PATH includedir ${here} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    string(JOIN " -l" libraries ${target} ${ARGN})
    configure_file(cmake/arcwalk.pc.in ${name}.pc @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endfunction()

if(ARCWALK_HAS_HIGHWAY)
    set(highway libhwy)
endif()
if(ARCWALK_STANDARD_FORMS)
    set(definitions -DARCWALK_STANDARD_FORMS)
endif()
if(WIN32)
    set(system ws2_32 shell32)
endif()
pkg_config(arcwalk "Curves, movers, frames, tweens and the walker" "${highway}")
pkg_config(arcwalk_rom "Romlists and curve networks" "arcwalk zlib")
pkg_config(arcwalk_fuzz "The romlist mutator and the replay driver" arcwalk-rom)
# Debian's RapidCheck has no such file.
pkg_config(arcwalk_properties "The laws" "arcwalk-rom gtest" rapidcheck ${system})

install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY docs TYPE DOC PATTERN test EXCLUDE)

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ DEB)
    set(CPACK_PACKAGE_CONTACT "The arcwalk maintainers")
    set(CPACK_PACKAGE_DESCRIPTION
        "Static libraries, headers, and the arcwalk command, which verifies walkers and checks romlists.")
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
