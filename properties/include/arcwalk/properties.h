// Verify your own code: write an adapter, then register it with one line in a GoogleTest program.
#pragma once

#include <string>
#include <string_view>

#ifdef __cpp_exceptions
#include <rapidcheck/Assertions.h>
#endif

#include <arcwalk/properties/detail/own_law.h>

namespace arcwalk::properties {

namespace detail {
/// Adds a GoogleTest case, named `subject.family/law`, for each law of the subject's kind. Its
/// known failures are kept beside the source file.
bool registerLaws(const char* sourceFile, Subject subject);
}  // namespace detail

/// Checks one saved case against a law, on a registered subject. Empty if the law holds; otherwise
/// the failure, or why the case could not be checked.
[[nodiscard]] std::string replay(std::string_view subject, std::string_view law,
                                 std::string_view savedCase);

}  // namespace arcwalk::properties

/// Each registers an adapter type's laws. Use them at namespace scope, in the test program itself:
/// a linker drops them from a static library.
#define ARCWALK_VERIFY_PATH(...) ARCWALK_DETAIL_VERIFY(__COUNTER__, path, __VA_ARGS__)
#define ARCWALK_VERIFY_WALKER(...) ARCWALK_DETAIL_VERIFY(__COUNTER__, walker, __VA_ARGS__)
#define ARCWALK_VERIFY_FOLLOWER(...) ARCWALK_DETAIL_VERIFY(__COUNTER__, follower, __VA_ARGS__)
#define ARCWALK_VERIFY_BRANCH_PICKER(...) \
    ARCWALK_DETAIL_VERIFY(__COUNTER__, branchPicker, __VA_ARGS__)
#define ARCWALK_VERIFY_ROMLIST_READER(...) \
    ARCWALK_DETAIL_VERIFY(__COUNTER__, romlistReader, __VA_ARGS__)

/// Begins a law of your own, which is the test `Adapter.own/name`. Its body, in braces, sees
/// `const Case& input`, and `Adapter& subject` built from it. It judges with RC_ASSERT, and
/// discards a case with RC_PRE. Use it at namespace scope, in a source file or a header.
#define ARCWALK_LAW(Adapter, name) ARCWALK_DETAIL_LAW(__COUNTER__, Adapter, #Adapter, "own/" #name)

// NOLINTBEGIN(bugprone-macro-parentheses, misc-use-anonymous-namespace): the body follows it.
#define ARCWALK_DETAIL_LAW(number, Adapter, adapterName, lawName)                               \
    static void ARCWALK_DETAIL_BODY(number)(const ::arcwalk::properties::Case&, Adapter&);      \
    [[maybe_unused]] static const bool ARCWALK_DETAIL_NAME(number) =                            \
        ::arcwalk::properties::detail::registerOwnLaw(adapterName, lawName, __FILE__, __LINE__, \
                                                      ARCWALK_DETAIL_BODY(number));             \
    static void ARCWALK_DETAIL_BODY(number)(                                                    \
        [[maybe_unused]] const ::arcwalk::properties::Case& input,                              \
        [[maybe_unused]] Adapter& subject)
// NOLINTEND(bugprone-macro-parentheses, misc-use-anonymous-namespace)

#define ARCWALK_DETAIL_BODY(number) arcwalkLaw##number
#define ARCWALK_DETAIL_NAME(number) arcwalkRegistered##number
#define ARCWALK_DETAIL_VERIFY(number, kind, ...)                     \
    [[maybe_unused]] static const bool ARCWALK_DETAIL_NAME(number) = \
        ::arcwalk::properties::detail::registerLaws(                 \
            __FILE__, ::arcwalk::properties::kind##Subject<__VA_ARGS__>(#__VA_ARGS__))
