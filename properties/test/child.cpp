// child PART [WORD...]: a program for process_test.cpp to start. It plays the part that is named.
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <thread>

#include "system/process.h"

int main() {
    using namespace arcwalk::properties::detail;
    using namespace std::chrono_literals;
    Launch self = thisProgram();
    const std::string part = self.command.at(1);
    Conversation parent;
    if (part == "tell") {
        for (std::size_t i = 2; i < self.command.size(); ++i) parent.send(self.command[i]);
        parent.send(std::to_string(parentProcessId()));
        std::ofstream(pathInVariable("NOTE")) << "here";
    } else if (part == "echo") {
        while (const std::optional<std::string> line = parent.readLine()) parent.send(*line);
    } else if (part == "abort") {
        std::puts("last words");
        std::abort();
    } else if (part == "quit") {
        return 7;
    } else if (part == "spin") {
        const auto end = std::chrono::steady_clock::now() + 60s;
        while (std::chrono::steady_clock::now() < end) continue;
    } else if (part == "lock") {
        arcwalk::files::whileLocked(".", [&] {
            parent.send("locked");
            std::this_thread::sleep_for(60s);
        });
    } else if (part == "delegate") {
        self.command[1] = "lock";
        self.isGroup = true;
        Process helper(self);
        parent.send(helper.readLine(60s).value_or(""));
        std::this_thread::sleep_for(60s);
    }
}
