// Finding a program and giving it its words, on Windows.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "cases/text.h"
#include "system/streams_windows.h"

namespace arcwalk::properties::detail {

inline std::wstring widen(std::string_view text) {
    const auto size = static_cast<int>(text.size());
    std::wstring wide(text.size(), L'\0');
    wide.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size));
    return wide;
}

inline std::string narrow(std::wstring_view wide) {
    const auto size = static_cast<int>(wide.size());
    std::string text(3 * wide.size(), '\0');
    text.resize(WideCharToMultiByte(CP_UTF8, 0, wide.data(), size, text.data(), 3 * size, nullptr,
                                    nullptr));
    return text;
}

// The system tries only .exe, where a shell also finds the npx.cmd of npx.
inline fs::path programNamed(const std::string& name) {
    const fs::path given = fs::path(widen(name)).make_preferred();
    const std::string variable = narrow(pathInVariable("PATH").native());
    std::vector<std::string_view> folders = split(variable, ";\"");
    if (given.has_parent_path()) folders.clear();
    folders.insert(folders.begin(), ".");
    std::string endings = narrow(pathInVariable("PATHEXT").native());
    endings = text::lowerCase(endings.empty() ? ".com;.exe;.bat;.cmd" : endings);
    const auto canStart = [](const fs::path& file) {
        const std::string ending = text::lowerCase(narrow(file.extension().native()));
        std::error_code unknown;
        return (ending == ".com" || ending == ".exe" || ending == ".bat" || ending == ".cmd") &&
               fs::is_regular_file(file, unknown);
    };
    for (const std::string_view folder : folders) {
        const fs::path stem = fs::absolute(widen(folder) / given).lexically_normal();
        if (canStart(stem)) return stem;
        for (const std::string_view ending : split(endings, ";")) {
            if (fs::path file = fs::path(stem) += widen(ending); canStart(file)) return file;
        }
    }
    return given;
}

// A program splits its own command line, by rules in which a backslash counts only before a quote.
// cmd takes each quote to end the text or to begin it, so there one is written as two.
inline std::string quotedWord(const std::string& word, bool isForCmd) {
    const char* special = isForCmd ? " \t\"*?&|<>^()%!,;=" : " \t\n\"*?&|<>^";
    if (!word.empty() && word.find_first_of(special) == word.npos) return word;
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') text.append(backslashes, '\\') += isForCmd ? '"' : '\\';
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

/// A batch file is run by cmd, from which no quoting hides a line break or a %NAME%.
inline std::wstring commandLine(const Launch& launch) {
    const fs::path program = programNamed(launch.command[0]);
    const std::string ending = text::lowerCase(narrow(program.extension().native()));
    const bool isBatch = ending == ".bat" || ending == ".cmd";
    std::string line = quotedWord(narrow(program.native()), isBatch);
    for (std::size_t i = 1; i < launch.command.size(); ++i)
        line += ' ' + quotedWord(launch.command[i], isBatch);
    if (!isBatch) return widen(line);
    if (line.find_first_of("\r\n") != line.npos || std::ranges::count(line, '%') > 1)
        fail("a batch file cannot be given a line break, or two % signs", ERROR_BAD_ARGUMENTS);
    std::wstring system(MAX_PATH, L'\0');
    system.resize(GetSystemDirectoryW(system.data(), MAX_PATH));
    return L'"' + system + L"\\cmd.exe\" /d /v:off /s /c \"" + widen(line) + L'"';
}

}  // namespace arcwalk::properties::detail
