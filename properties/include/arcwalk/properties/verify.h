// `arcwalk verify` as one call: the laws, on a subject in any language. It is in a build that has
// nlohmann's JSON library.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace arcwalk::properties {

/// Each is the command's option of that name.
struct VerifyOptions {
    std::vector<std::string> command{};  ///< What starts the subject, in UTF-8.
    std::uint64_t seed = 1;
    int cases = 500;
    int timeout = 5000;  ///< In milliseconds.
    std::vector<std::string> filters{};
    /// Above 1, this program is started again for each job, and must come to the same call.
    std::size_t jobs = 1;
    std::size_t shard = 1;  ///< From 1 to `shards`.
    std::size_t shards = 1;
    std::filesystem::path savedCase{}, known{};
    std::filesystem::path reportDir = "arcwalk-reports";
    bool record = false;
    bool listen = false;
    /// Where each report goes, if anywhere. A run that is cut short writes none.
    std::ostream *json = nullptr, *junit = nullptr, *html = nullptr;
    /// For a romlist reader: where your own maps are, for a report to name, and their payloads.
    std::vector<std::string> maps{};
    std::vector<std::vector<std::uint8_t>> payloads{};
    std::string program = "arcwalk";  ///< How a line that replays a case starts the command.
};

/// Writes the findings and the summary to `out`, and its progress and any error to `log`. Returns
/// 0 if all holds, 1 if a law is broken, and 2 if there is no full verdict.
int verify(const VerifyOptions& options, std::ostream& out, std::ostream& log);

}  // namespace arcwalk::properties
