// verify --init: a client and a starter adapter, ready to run.
#include <filesystem>
#include <set>

#include "commands.h"
#include "system.h"

namespace arcwalk::cli {

namespace fs = std::filesystem;

namespace {

// Each language has a file `command`, with the line that verifies its starter. Some have another
// for Windows, which comes after it.
#ifdef _WIN32
constexpr std::string_view ownCommand = "command.windows";
#else
constexpr std::string_view ownCommand = "command";
#endif

void showCommand(std::string command, const std::string& folder, std::string program) {
    std::cout << "\nTo verify the starter:\n";
    if (!folder.empty()) {
        std::cout << "  cd " << formats::printable(text::shellWord(folder)) << '\n';
        if (const fs::path path = pathOf(program); path.has_parent_path() && path.is_relative())
            program = (fs::current_path() / path).string();
    }
    constexpr std::string_view name = "arcwalk";
    command.replace(command.find("arcwalk verify"), name.size(), text::shellWord(program));
    std::cout << "  " << formats::printable(command) << '\n';
}

}  // namespace

Status initClient(const std::string& language, const std::string& folder,
                  const std::string& program) {
    std::vector<std::pair<fs::path, std::string_view>> files;
    std::set<std::string_view> languages;
    std::string_view command;
    for (const ClientFile& file : clientFiles()) {
        languages.insert(file.language);
        if (file.language != language) continue;
        if (!file.name.starts_with("command"))
            files.emplace_back(pathOf(folder) / file.name, file.text);
        if (file.name == "command" || file.name == ownCommand)
            command = file.text.substr(0, file.text.find_first_of("\r\n"));
    }
    if (files.empty())
        return fail("--init: expected one of " + text::listed(languages) + ", not " + language);

    std::error_code ignored;  // Writing will fail too.
    for (const auto& [path, text] : files) {
        if (fs::exists(fs::symlink_status(path, ignored)))
            return fail(path.string() + ": it exists, so nothing was written: name another folder");
    }
    for (const auto& [path, text] : files) {
        fs::create_directories(path.parent_path(), ignored);
        if (const auto error = writeFile(path.string(), text, Content::Text))
            return fail(error->message);
        std::cout << "Wrote " << formats::printable(path.string()) << '\n';
    }
    showCommand(std::string(command), folder, program);
    for (const auto& [path, text] : files) {
        if (path.stem() == "reader")
            std::cout << "For a romlist reader, start from " << path.filename().string() << ".\n";
    }
    return Status::Fine;
}

}  // namespace arcwalk::cli
