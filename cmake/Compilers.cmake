# What each compiler is told: its warnings, and how to keep results the same everywhere.

include(CheckCXXSourceCompiles)
check_cxx_source_compiles("
    #if !defined __i386__ && !defined __x86_64__
    #error
    #endif
    int main() {}" ARCWALK_IS_X86)

# arcwalk_target(<target>): the language, warnings and arithmetic of all our code. These flags
# come after those of the project around us, and so overrule them. None reaches a user.
function(arcwalk_target target)
    target_compile_features(${target} PUBLIC cxx_std_20)
    # Files have private names in common, so they stay apart in a project that joins its own.
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD OFF)

    set(warnings -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion)
    # Clang 22 calls __COUNTER__ an extension, though every compiler has it.
    if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
        list(APPEND warnings -Wno-c2y-extensions)
    endif()
    set(strict $<BOOL:${ARCWALK_STRICT}>)
    set(arithmetic -fno-fast-math -ffp-contract=off -fno-math-errno -fno-lto)
    # The x87 unit rounds differently. It is the default in 32 bits, and may be asked for in 64.
    string(REGEX MATCH "^arcwalk(_rom)?$" ships_in_games ${target})
    if(ARCWALK_IS_X86 AND (CMAKE_SIZEOF_VOID_P EQUAL 4 OR ships_in_games))
        list(APPEND arithmetic -msse2 -mfpmath=sse)
    endif()

    if(CMAKE_CXX_COMPILER_ID STREQUAL "MSVC")
        # C4146 is the negation of an unsigned number, and C4324 the padding that alignas asks for.
        set(flags /W4 /wd4146 /wd4324 $<${strict}:/WX> /permissive- /utf-8 /bigobj /fp:precise /GL-)
    elseif(MSVC)
        # clang-cl takes -Wall for every warning there is, and ignores a bare -ffp-contract.
        list(TRANSFORM arithmetic PREPEND /clang:)
        set(flags /W4 ${warnings} $<${strict}:/WX> ${arithmetic})
    else()
        set(flags -Wall ${warnings} $<${strict}:-Werror> ${arithmetic})
    endif()
    target_compile_options(${target} PRIVATE ${flags})
    if(MSVC)
        target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    endif()
endfunction()

# Clang assumes that no trap is on, and may compute a / b before it tests b. This flag stops it.
# g++ and MSVC need none, and Clang has it for some processors only.
set(ARCWALK_MIND_TRAPS "")
if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    include(CheckCXXCompilerFlag)
    set(flag -ffp-exception-behavior=maytrap)
    if(MSVC)
        set(flag /clang:${flag})
    endif()
    check_cxx_compiler_flag("-Werror ${flag}" ARCWALK_CLANG_MINDS_TRAPS)
    if(ARCWALK_CLANG_MINDS_TRAPS)
        set(ARCWALK_MIND_TRAPS ${flag})
    endif()
endif()
