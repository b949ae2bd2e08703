# zig is a clang that brings the C and C++ libraries of each system. ZIG_TARGET names one.
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES ZIG_TARGET)
string(REGEX MATCH "^[^-]+" CMAKE_SYSTEM_PROCESSOR ${ZIG_TARGET})
if(ZIG_TARGET MATCHES windows)
    set(CMAKE_SYSTEM_NAME Windows)
elseif(ZIG_TARGET MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
else()
    set(CMAKE_SYSTEM_NAME Linux)
endif()

# Among the flags, -g0 would come too late: zig would build its libraries once more, with debugging
# information, when CMake first tries it.
set(CMAKE_C_COMPILER zig cc -target ${ZIG_TARGET} -g0)
set(CMAKE_CXX_COMPILER zig c++ -target ${ZIG_TARGET} -g0)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_AR llvm-ar)
set(CMAKE_RANLIB llvm-ranlib)
set(CMAKE_EXE_LINKER_FLAGS_INIT -s)

# No library of this system's will do.
set(CMAKE_FIND_ROOT_PATH ${CMAKE_BINARY_DIR})
foreach(kind INCLUDE LIBRARY PACKAGE)
    set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
