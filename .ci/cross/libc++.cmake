# A current clang with libc++, as on macOS and Android. ./run platforms installs them.
get_filename_component(conda ${CMAKE_CURRENT_LIST_DIR}/../../build/conda/clang ABSOLUTE)
set(CMAKE_CXX_COMPILER ${conda}/bin/clang++)
set(CMAKE_CXX_FLAGS_INIT -stdlib=libc++)
set(CMAKE_EXE_LINKER_FLAGS_INIT -Wl,-rpath,${conda}/lib)
set(ZLIB_ROOT ${conda})
