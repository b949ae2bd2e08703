# arcwalk_embed_clients(<source>): writes a source that holds each file of clients/LANGUAGE/, and
# installs those files.
function(arcwalk_embed_clients source)
    set(root "${PROJECT_SOURCE_DIR}/clients")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${root}" "${root}/*")
    list(FILTER files INCLUDE REGEX "^(csharp|gdscript|javascript|python|rust)/")
    # What running a starter in place leaves behind.
    list(FILTER files EXCLUDE REGEX "/(\\.|(__pycache__|bin|obj|node_modules|target)/)|\\.(exe|uid)$")
    set(entries "")
    foreach(file IN LISTS files)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${root}/${file}")
        file(READ "${root}/${file}" text)
        string(REGEX MATCH "^([^/]+)/(.+)$" whole "${file}")
        string(APPEND entries
            "{\"${CMAKE_MATCH_1}\", \"${CMAKE_MATCH_2}\", R\"embedded(${text})embedded\"},\n")
        if(ARCWALK_INSTALL)
            get_filename_component(folder "${file}" DIRECTORY)
            install(FILES "${root}/${file}"
                DESTINATION ${CMAKE_INSTALL_DATADIR}/arcwalk/clients/${folder})
        endif()
    endforeach()
    file(CONFIGURE OUTPUT "${source}" @ONLY CONTENT [[
#include "commands.h"

std::vector<arcwalk::cli::ClientFile> arcwalk::cli::clientFiles() {
    return {@entries@};
}
]])
endfunction()
