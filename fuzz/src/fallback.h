#pragma once

/// Heads the definition of a C function that the program uses only if it has no other. Unlike a
/// weak reference that is left undefined, every linker takes this.
#ifdef _MSC_VER
#ifdef _M_IX86
#define ARCWALK_C_PREFIX "_"
#else
#define ARCWALK_C_PREFIX ""
#endif
#define ARCWALK_FALLBACK(Result, name, parameters)                                         \
    __pragma(comment(linker, "/alternatename:" ARCWALK_C_PREFIX #name "=" ARCWALK_C_PREFIX \
                             "arcwalk" #name)) extern "C" Result name parameters;          \
    extern "C" Result arcwalk##name parameters
#else
#define ARCWALK_FALLBACK(Result, name, parameters) extern "C" [[gnu::weak]] Result name parameters
#endif
