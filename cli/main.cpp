// The command line.

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <limits>
#include <new>
#include <sstream>

#include <CLI/CLI.hpp>

#include "commands.h"
#include "system.h"

namespace arcwalk::cli {
namespace {

/// Whole numbers are read here because CLI11 would take 010 for octal, and -1 for a huge count.
template <std::integral T>
T wholeNumber(const std::string& option, const std::string& text, T least = 0) {
    const std::optional<T> number = formats::parseInteger<T>(text);
    if (number && *number >= least) return *number;
    throw CLI::ValidationError(option, "expected a whole number from " + std::to_string(least) +
                                           " to " + std::to_string(std::numeric_limits<T>::max()) +
                                           " (decimal, or hex after 0x), not " + text);
}

template <std::integral T>
CLI::Option* addNumber(CLI::App& command, const std::string& name, const std::string& placeholder,
                       T& target, const std::string& help, T least = 0) {
    const auto read = [name, least, &target](const std::string& text) {
        target = wholeNumber(name, text, least);
    };
    return command.add_option_function<std::string>(name, read, help)->type_name(placeholder);
}

Vec3 position(const std::string& option, const std::string& text) {
    std::vector<std::optional<float>> parts;
    std::istringstream list(text + ',');
    for (std::string part; std::getline(list >> std::ws, part, ',');) {
        parts.push_back(formats::parseFloat(part));
    }
    if (parts.size() == 3 && parts[0] && parts[1] && parts[2])
        return {*parts[0], *parts[1], *parts[2]};
    throw CLI::ValidationError(option, "expected three numbers, as in 120,0,-45.5, not " + text);
}

/// Everything that the arguments can say.
struct Arguments {
    Paths paths;
    std::string input;
    std::string output;
    std::optional<std::string> world;
    bool raw = false;
    bool dryRun = false;
    CheckOptions check;
    PathsOptions list;
    WalkOptions walk;
    formats::PlotOptions plot;
#ifdef ARCWALK_HAS_VERIFY
    properties::VerifyOptions verify;
    VerifyFiles files;
    std::vector<std::string> init;
#endif
    Status status = Status::Fine;

    Maps maps(Maps::Duplicates refused = Maps::Duplicates::Anywhere) const {
        Maps read = readMaps(paths, world);
        read.refuse(refused);
        return read;
    }
};

/// An unset variable in a script would otherwise give an error about a file with no name.
CLI::Option* namingAFile(CLI::Option* option, const std::string& placeholder = "FILE") {
    return option->type_name(placeholder)->check([](const std::string& text) {
        return text.empty() ? "expected a name" : "";
    });
}

void addPaths(CLI::App& command, Paths& paths) {
    command.add_option("PATH", paths, "A romlist, or a folder of them")->type_name("")->required();
}

CLI::Option* addOutput(CLI::App& command, std::string& output, const std::string& help) {
    return namingAFile(
        command.add_option("-o,--output", output, help + ", or - for standard output"));
}

void addWorld(CLI::App& command, std::optional<std::string>& world) {
    namingAFile(command.add_option("--world", world,
                                   "The disc or its globalma.bin, to put maps in their places"),
                "PATH");
}

void addTypes(CLI::App& command, std::vector<std::uint8_t>& types, const std::string& help) {
    const auto read = [&types](const std::vector<std::string>& texts) {
        for (const std::string& text : texts)
            types.push_back(wholeNumber<std::uint8_t>("--type", text));
    };
    command.add_option_function<std::vector<std::string>>("--type", read, help + "; repeatable")
        ->type_name("T")
        ->allow_extra_args(false);
}

/// Returns --from, which the other options need.
CLI::Option* addItinerary(CLI::App& command, rom::Itinerary& itinerary, const std::string& help) {
    CLI::Option* from = addNumber(command, "--from", "ID", itinerary.start, help);
    CLI::Option* index =
        addNumber(command, "--path-index", "I", itinerary.pathIndex,
                  "Which way to take at a fork: from 0 (the default), or -1 for a random one",
                  rom::randomPath)
            ->needs(from);
    addNumber(command, "--seed", "S", itinerary.seed, "Seed the random choices; implies index -1")
        ->each([index, &itinerary](const std::string& /*seed*/) {
            if (index->empty()) itinerary.pathIndex = rom::randomPath;
        })
        ->needs(from);
    command
        .add_flag_callback(
            "--backward", [&itinerary] { itinerary.direction = rom::Direction::Backward; },
            "Follow the backward links")
        ->needs(from);
    command
        .add_flag_callback(
            "--keep-previous", [&itinerary] { itinerary.leaveOutPrevious = false; },
            "Allow turning straight back, as the game's spline follower does")
        ->needs(from);
    return from;
}

void addCheck(CLI::App& app, Arguments& args) {
    CLI::App& command = *app.add_subcommand("check", "Find the mistakes in a curve network");
    addPaths(command, args.paths);
    command.add_flag("--json", args.check.json, "Print the findings as JSON");
    command.add_flag("--strict", args.check.strict, "Fail on warnings too");
    command.add_flag("--notes", args.check.notes, "Show notes too");
    namingAFile(command.add_option("--baseline", args.check.baseline,
                                   "Leave out what this older PATH has too; repeatable"),
                "OLD")
        ->allow_extra_args(false);
    command.footer(
        "Maps given together form one network.\n\nExamples:\n"
        "  arcwalk check lagoon.romlist.zlb\n"
        "  arcwalk check mine.romlist.zlb --baseline lagoon.romlist.zlb\n"
        "  arcwalk check disc/ --baseline original-disc/\n"
        "  arcwalk check maps/ --strict --json");
    command.callback([&args] { args.status = check(args.paths, args.check); });
}

void addDump(CLI::App& app, Arguments& args) {
    CLI::App& command = *app.add_subcommand("dump", "Print a romlist as JSON, for editing");
    command.add_option("FILE", args.input, "A romlist")->type_name("")->required();
    addOutput(command, args.output, "The JSON file to write");
    command.footer("Example:\n  arcwalk dump lagoon.romlist.zlb -o mine.json");
    command.callback([&args] { args.status = dump(args.input, args.output); });
}

void addBuild(CLI::App& app, Arguments& args) {
    CLI::App& command = *app.add_subcommand("build", "Make a romlist from JSON");
    command.add_option("JSON", args.input, "A file as dump prints it")->type_name("")->required();
    addOutput(command, args.output, "The romlist to write")->required();
    command.add_flag("--raw", args.raw, "Write the bare payload, not a ZLB file");
    command.footer("Example:\n  arcwalk build mine.json -o mine.romlist.zlb");
    command.callback([&args] { args.status = build(args.input, args.output, args.raw); });
}

void addPatch(CLI::App& app, Arguments& args) {
    CLI::App& command =
        *app.add_subcommand("patch", "Bring a disc's MAPS.bin in line with its romlists");
    command
        .add_option("FOLDER", args.input, "An extracted disc, which has MAPS.bin or files/MAPS.bin")
        ->type_name("")
        ->required();
    command.add_flag("--dry-run", args.dryRun, "Say what would change, and write nothing");
    command.footer(
        "The first change keeps the original as MAPS.bin.orig.\n\nExample:\n  arcwalk patch disc/");
    command.callback([&args] { args.status = patch(args.input, args.dryRun); });
}

void addListPaths(CLI::App& app, Arguments& args) {
    CLI::App& command =
        *app.add_subcommand("paths", "List the connected paths, and what is near each");
    const auto readNear = [&args](const std::string& text) {
        args.list.near = position("--near", text);
    };
    addPaths(command, args.paths);
    command.add_option_function<std::string>("--near", readNear, "Sort by distance from here")
        ->type_name("X,Y,Z");
    addTypes(command, args.list.types, "List only paths with a point of this type");
    addWorld(command, args.world);
    command.footer(
        "Examples:\n"
        "  arcwalk paths lagoon.romlist.zlb --near 450,200,-90\n"
        "  arcwalk paths disc/ --world disc/ --type 0x24");
    command.callback([&args] { args.status = listPaths(args.maps(), args.list); });
}

void addWalk(CLI::App& app, Arguments& args) {
    CLI::App& command = *app.add_subcommand("walk", "Simulate a follower, and print CSV");
    WalkOptions& options = args.walk;
    const auto readSpeed = [&options](const std::string& text) {
        const std::optional<float> speed = formats::parseFloat(text);
        if (!speed)
            throw CLI::ValidationError("--speed",
                                       "expected a number that a float can hold, not " + text);
        options.speed = *speed;
    };
    addPaths(command, args.paths);
    addItinerary(command, options.itinerary, "The point to start at")->required();
    command.add_option_function<std::string>("--speed", readSpeed, "Units a second")
        ->type_name("V")
        ->required();
    addNumber(command, "--ticks", "N", options.ticks, "How long to walk, at 60 ticks a second")
        ->required();
    addNumber<std::uint64_t>(command, "--every", "K", options.every, "Ticks a row (default 1)", 1);
    command.add_flag_callback(
        "--linear", [&options] { options.itinerary.shape = rom::LinkShape::Linear; },
        "Take links as straight lines");
    addWorld(command, args.world);
    command.footer(
        "Examples:\n"
        "  arcwalk walk lagoon.romlist.zlb --from 0x100 --speed 120 --ticks 600 --every 60\n"
        "  arcwalk walk maps/ --from 0x100 --speed 80 --ticks 3600 --seed 7 > walk.csv");
    command.callback([&args] { args.status = walk(args.maps(), args.walk); });
}

void addPlot(CLI::App& app, Arguments& args) {
    CLI::App& command =
        *app.add_subcommand("plot", "Draw a curve network from above and the side, as SVG");
    addPaths(command, args.paths);
    addOutput(command, args.output, "The SVG file to write")->required();
    addTypes(command, args.plot.types, "Draw only points of this type");
    const auto readPath = [&args](const std::string& id) {
        args.plot.path = wholeNumber<rom::ObjectId>("--path", id);
    };
    command
        .add_option_function<std::string>("--path", readPath,
                                          "Draw only the path that this point is on")
        ->type_name("ID");
    addWorld(command, args.world);
    const CLI::Option* from =
        addItinerary(command, args.walk.itinerary, "Highlight the route from this point");
    command.footer(
        "Examples:\n"
        "  arcwalk plot lagoon.romlist.zlb -o lagoon.svg\n"
        "  arcwalk plot lagoon.romlist.zlb -o patrol.svg --path 0x300\n"
        "  arcwalk plot lagoon.romlist.zlb -o pad.svg --type 0x2A --from 0x100");
    command.callback([from, &args] {
        if (!from->empty()) args.plot.route = args.walk.itinerary;
        // A plot marks the duplicates within a file, but a route would have to choose.
        const auto refused =
            args.plot.route ? Maps::Duplicates::Anywhere : Maps::Duplicates::InTwoFiles;
        args.status = plot(args.maps(refused), args.output, args.plot);
    });
}

#ifdef ARCWALK_HAS_VERIFY
void addShard(CLI::App& command, properties::VerifyOptions& options) {
    const auto read = [&options](const std::string& text) {
        const std::size_t slash = text.find('/');
        const auto part = [](const std::string& digits) {
            return formats::parseInteger<std::size_t>(digits).value_or(0);
        };
        options.shard = part(text.substr(0, slash));
        options.shards = slash == std::string::npos ? 0 : part(text.substr(slash + 1));
        if (options.shard == 0 || options.shard > options.shards)
            throw CLI::ValidationError("--shard", "expected I/N, with I from 1 to N, not " + text);
    };
    command.add_option_function<std::string>("--shard", read, "Check only part I of N of the laws")
        ->type_name("I/N");
}

void addVerify(CLI::App& app, Arguments& args) {
    CLI::App& command = *app.add_subcommand(
        "verify", "Hold a path, follower or reader, in any language, to the laws");
    properties::VerifyOptions& options = args.verify;
    const auto addFile = [&](const char* name, std::string& path, const char* help) {
        return namingAFile(command.add_option(name, path, help));
    };
    const auto notADash = [](const std::string& text) {
        return text == "-" ? "standard output will not do here; for that name, write ./-" : "";
    };
    addNumber(command, "--seed", "S", options.seed, "Seed the search (default 1)");
    addNumber(command, "--cases", "N", options.cases, "Cases a law (default 500)", 1)
        ->each([](const std::string& text) {
            if (formats::parseInteger<int>(text) > 100'000'000)
                throw CLI::ValidationError("expected at most 100000000, not " + text);
        });
    command.add_option("--filter", options.filters, "Check only laws so named; repeatable")
        ->type_name("TEXT")
        ->allow_extra_args(false);
    CLI::Option* saved = addFile("--case", args.files.savedCase,
                                 "Check this saved case or folder, and do not search");
    namingAFile(command.add_option("--maps", args.files.maps,
                                   "Give a reader these romlists too; repeatable"),
                "PATH")
        ->excludes(saved);
    addNumber<std::size_t>(command, "--jobs", "N", options.jobs, "Laws at a time (default 1)", 1);
    addShard(command, options);
    addNumber(command, "--timeout", "MS", options.timeout, "When a call has hung (default 5000)",
              1);
    CLI::Option* known =
        addFile("--known", args.files.known, "Let the failures in this file pass")->check(notADash);
    command.add_flag("--record", options.record, "Bring that file up to date")->needs(known);
    addFile("--json", args.files.json, "Write the results as JSON");
    addFile("--junit", args.files.junit, "Write them as JUnit XML");
    addFile("--html", args.files.html, "Write them as a page, with pictures");
    addFile("--report-dir", args.files.reportDir,
            "Where failing cases go (default arcwalk-reports)")
        ->type_name("FOLDER")
        ->check(notADash);
    command.add_flag("--listen", options.listen, "Talk on the loopback port in ARCWALK_PORT");
    command.add_option("--init", args.init, "Write a client and a starter adapter")
        ->type_name("LANGUAGE [FOLDER]")
        ->option_text("LANGUAGE [FOLDER]")
        ->expected(1, 2)
        ->check(notADash);
    command.footer(
        "After -- comes the command that starts the subject.\n"
        "One report may go to standard output, as in --json -.\n"
        "LANGUAGE is javascript, python, csharp, gdscript or rust.\n\nExamples:\n"
        "  arcwalk verify --init javascript\n"
        "  arcwalk verify -- node adapter.mjs\n"
        "  arcwalk verify --filter facing --html report.html -- python3 adapter.py\n"
        "  arcwalk verify --maps disc/ -- python3 reader.py\n\n"
        "Exit status: 0 all holds, 1 a law is broken, 2 the subject could not be checked.");
    command.callback([&args] {
        if (args.init.empty() == args.verify.command.empty())
            throw CLI::ValidationError("verify", "expected either -- COMMAND or --init LANGUAGE");
        args.status = args.init.empty()
                          ? verifySubject(args.verify, args.files)
                          : initClient(args.init[0], args.init.size() > 1 ? args.init[1] : "",
                                       args.verify.program);
    });
}
#endif

/// Prints a footer as it is written. Newer versions of CLI11 would reflow its examples.
class HelpFormatter final : public CLI::Formatter {
public:
    std::string make_footer(const CLI::App* /*app*/) const override { return ""; }

    std::string make_help(const CLI::App* app, std::string name,
                          CLI::AppFormatMode mode) const override {
        std::string help = Formatter::make_help(app, std::move(name), mode);
        help.erase(help.find_last_not_of(" \n") + 1);
        return help + "\n\n" + app->get_footer() + '\n';
    }
};

/// The arguments, last first, as CLI11 wants them. It takes [old] for a list that holds "old", and
/// has meanings for {}, %% and ++. Here each is taken for a file's name, which ./ protects.
std::vector<std::string> wordsOf(int argc, char** argv) {
    std::vector<std::string> words;
    while (--argc > 0) {
        const std::string word = argv[argc];
        const bool isList = word.starts_with('[') && word.ends_with(']');
        words.push_back(isList || word == "{}" || word == "%%" || word == "++" ? "./" + word
                                                                               : word);
    }
    return words;
}

#ifdef ARCWALK_HAS_VERIFY
constexpr const char* description =
    "arcwalk finds the bugs in code that moves things along paths, in any language.\n"
    "It also checks, edits and draws the curve networks of Star Fox Adventures maps.\n";
#else
constexpr const char* description =
    "arcwalk checks, edits and draws the curve networks of Star Fox Adventures maps.\n"
    "This build has no verify, which finds the bugs in your own path code.\n";
#endif

Status run(int argc, char** argv) {
    CLI::App app(description, "arcwalk");
    app.set_version_flag("--version", "arcwalk " ARCWALK_VERSION, "Print the version and exit");
    app.require_subcommand(0, 1);
    app.formatter(std::make_shared<HelpFormatter>());
    app.get_formatter()->label("Needs", "with");
    app.get_formatter()->column_width(32);
    Arguments args;
#ifdef ARCWALK_HAS_VERIFY
    app.group("For your path code");  // Each command takes the heading that was set last.
    addVerify(app, args);
    args.verify.program = programName(argv[0]);
    // A subject's command is not for CLI11 to interpret.
    char** const dashes = std::find(argv, argv + argc, std::string_view("--"));
    if (dashes != argv + argc && argv[1] == std::string_view("verify")) {
        args.verify.command.assign(dashes + 1, argv + argc);
        argc = static_cast<int>(dashes - argv);
    }
#endif
    app.group("For Star Fox Adventures maps");
    for (const auto add : {addCheck, addDump, addBuild, addPatch, addListPaths, addWalk, addPlot})
        add(app, args);
    app.footer(
        "Examples:\n"
#ifdef ARCWALK_HAS_VERIFY
        "  arcwalk verify --init javascript\n"
        "  arcwalk verify -- node adapter.mjs\n"
#endif
        "  arcwalk dump lagoon.romlist.zlb -o mine.json\n"
        "  arcwalk build mine.json -o mine.romlist.zlb\n"
        "  arcwalk check mine.romlist.zlb --baseline lagoon.romlist.zlb\n"
        "  arcwalk plot mine.romlist.zlb -o mine.svg\n"
        "  arcwalk patch disc/\n"
        "  arcwalk walk --help\n\n"
        "Exit status: 0 fine, 1 bugs or errors found, 2 bad usage or unreadable input.");
    try {
        app.parse(wordsOf(argc, argv));
    } catch (const CLI::Success& request) {
        app.exit(request);
        return Status::Fine;
    } catch (const CLI::ParseError& error) {
        if (app.get_subcommands().empty() && argv[1][0] != '-')
            return fail("there is no command " + std::string(argv[1]) + " (see --help)");
        return fail(std::string(error.what()) + " (see --help)");
    }
    if (!app.get_subcommands().empty()) return args.status;
    std::cerr << app.help();
    return Status::Failed;
}

}  // namespace
}  // namespace arcwalk::cli

int main(int argc, char** argv) {
    using namespace arcwalk::cli;
    // An exception would abort in a destructor, be swallowed by a stream or be blamed on a subject.
    // Nothing allocates while a file is being replaced, so ending here harms none.
    std::set_new_handler([] {
        std::fputs("arcwalk: out of memory\n", stderr);
        std::_Exit(static_cast<int>(Status::Failed));
    });
    std::ios::sync_with_stdio(false);
    prepareSystem();
    Status status = run(argc, argv);
    if (!std::cout.flush()) status = fail("cannot write to standard output");
    return static_cast<int>(status);
}
