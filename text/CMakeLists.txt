# What the command and the harness share, and do not install.
add_library(arcwalk_text INTERFACE)
target_include_directories(arcwalk_text INTERFACE include)

# Each compiles these for itself, since either may be built without the other.
add_library(arcwalk_files INTERFACE)
target_link_libraries(arcwalk_files INTERFACE arcwalk_text)
if(WIN32)
    target_sources(arcwalk_files INTERFACE src/files.cpp src/files_windows.cpp)
else()
    target_sources(arcwalk_files INTERFACE src/files.cpp src/files_posix.cpp)
endif()
