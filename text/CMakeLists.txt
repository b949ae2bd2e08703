# What the command and the harness share, and do not install.
add_library(arcwalk_text INTERFACE)
target_include_directories(arcwalk_text INTERFACE include)
