// arcwalk verify, on serve_subject and on shell scripts.
#include <algorithm>
#include <regex>

#include "command.h"

namespace arcwalk::test {
namespace {

const std::string serve = " -- '" ARCWALK_SERVE_SUBJECT "' ";
const std::string oneLaw = "arcwalk verify --cases 40 --filter arc_length/point_is_true ";

class Verify : public Command {
protected:
    /// The subject is `sh subject`, which answers hello, and then goes on so.
    void script(const std::string& rest) const {
        write("subject", R"(read _; echo '{"id":1,"kind":"path","input":"segments","dimensions":2}'
)" + rest);
    }

    /// The first command in what was printed.
    std::string replayLine() const {
        const std::size_t start = out.find("arcwalk verify");
        return out.substr(start, out.find('\n', start) - start);
    }

    /// Waits for the process whose id is in the file `child` to end. A zombie has ended.
    bool childEnds() {
        return run(R"sh(test -s child
            for _ in $(seq 300); do
                kill -0 "$(cat child)" || exit 0
                if grep -qs '^State:.Z' "/proc/$(cat child)/status"; then exit 0; fi
                sleep 0.1
            done
            kill "$(cat child)"; exit 1)sh") == 0;
    }
};

TEST_F(Command, HelpSaysWhatArcwalkIsAndLeadsWithVerify) {
    EXPECT_EQ(run("arcwalk --help"), 0);
    EXPECT_TRUE(out.starts_with("arcwalk finds the bugs in code that moves things")) << out;
    std::size_t at = 0;
    for (const char* part :
         {"\nFor your path code:\n  verify ", "\nFor Star Fox Adventures maps:\n  check ",
          "\n  plot ", "\nExamples:\n  arcwalk verify "}) {
        at = out.find(part, at);
        ASSERT_NE(at, std::string::npos) << part << " is missing or out of order in: " << out;
    }
}

TEST_F(Verify, AFolderOfCasesMustAllBeChecked) {
    run("mkdir cases");
    write("cases/a.case", "arcwalk-case 3\nline 10,0\n");
    write("cases/b.case", "arcwalk-case 3\nline 100,0\n");
    const std::string verify = "arcwalk verify --jobs 2 --case cases" + serve;
    EXPECT_EQ(run(verify + "path sound"), 0) << out << err;
    EXPECT_EQ(run(verify + "path wrong"), 1);
    EXPECT_NE(out.find("given  cases/b.case: line 100,0"), std::string::npos) << out;
    write("cases/c.case", "arcwalk-case 3\nline 1e9,0\nfraction 0.5\n");
    EXPECT_EQ(run(verify + "path sound"), 2);
    EXPECT_NE(out.find("c.case: the case is outside the adapter's traits"), std::string::npos)
        << out;
}

TEST_F(Verify, JobsAndThePortChangeNothing) {
    const std::string rest =
        " --cases 20 --filter arc_length --filter degenerate" + serve + "path wrong";
    ASSERT_EQ(run("arcwalk verify --json plain" + rest), 1);
    const std::string printed = out;
    EXPECT_EQ(run("arcwalk verify --json jobs --jobs 3" + rest), 1);
    EXPECT_EQ(out, printed);
    EXPECT_EQ(run("arcwalk verify --json port --listen" + rest), 1);
    EXPECT_EQ(read("jobs"), read("plain"));
    EXPECT_TRUE(has(read("port"), "\"status\": \"broken\"")) << err;
    EXPECT_EQ(read("port"), read("plain"));
}

TEST_F(Verify, ShardsDivideTheLaws) {
    EXPECT_EQ(run("names() { arcwalk verify --cases 2 \"$@\"" + serve + R"(path sound 2>&1 |
            sed -n 's/^\[.*\] //p'; }
        names | sort >all
        { names --shard 1/2; names --shard 2/2; } | sort | cmp - all)"),
              0)
        << out;
    EXPECT_TRUE(has(read("all"), "holds    arc_length/point_is_true"));
}

TEST_F(Verify, ARunThatChecksNothingFails) {
    run("mkfifo fifo");
    for (const auto& [options, message] :
         {std::pair("--filter facing --filter nonsense", "matches nonsense"),
          {"--filter batch", "no law was checked"},
          {"--shard 900/900", "no law was checked"},
          {"--shard 0/2", "expected I/N"},
          {"--cases 0", "from 1"},
          {"--case ell", "ell: line 1"},
          {"--known none", "cannot read none: No such file"},
          {"--known fifo", "fifo is a pipe"},
          {"--record", "--known"}}) {
        EXPECT_EQ(run("arcwalk verify " + (options + serve) + "path sound"), 2) << options;
        EXPECT_TRUE(has(err, message));
    }
    EXPECT_EQ(run("arcwalk verify --"), 2);
}

TEST_F(Verify, AnExitIsShrunkAndQuotedAndCanBeReplayed) {
    ASSERT_EQ(run(oneLaw + serve + "path exits"), 1);
    EXPECT_TRUE(has(out, "with status 3"));
    EXPECT_TRUE(has(out, "last output\n  last words\n"));
    const std::string saved = read("arcwalk-reports/path_arc_length_point_is_true.case");
    EXPECT_EQ(std::ranges::count(saved, '\n'), 2) << saved;

    EXPECT_EQ(run(replayLine()), 1);
    EXPECT_TRUE(has(out, "No search was run"));
}

TEST_F(Verify, AReplayLineKeepsEachWordAndSavesNothingOverItsCase) {
    ASSERT_EQ(run(oneLaw + "-- sh -c \"exec\t'" ARCWALK_SERVE_SUBJECT "' path wrong\""), 1);
    const std::string name = "arcwalk-reports/path_arc_length_point_is_true.case";
    const std::string edited = read(name) + "# Mine.\n";
    write(name, edited);
    write("line", replayLine());
    EXPECT_EQ(run("bash line"), 1) << err;
    EXPECT_EQ(read(name), edited);
}

TEST_F(Verify, ASubjectThatExitsIsStartedSeldom) {
    EXPECT_EQ(run("arcwalk verify --filter point_is_true -- sh -c \"echo >>starts; exec "
                  "'" ARCWALK_SERVE_SUBJECT "' path exits\""),
              1);
    EXPECT_LT(read("starts").size(), 100U);
    EXPECT_TRUE(has(out, "cases unchecked, as likely to crash or hang"));
}

TEST_F(Verify, ACrashOrASanitizersReportAtTheEndFailsAndAStatusIsShown) {
    for (const auto& [ending, status, said] :
         {std::tuple("kill -SEGV $$", 1, "Segmentation fault"),
          {"echo '==1==ERROR: LeakSanitizer: detected memory leaks' >&2", 1, "sanitizer's report"},
          {"exit 5", 0, "When its input ended, it ended the process, with status 5"}}) {
        write("subject", "'" ARCWALK_SERVE_SUBJECT "' path sound; " + std::string(ending));
        EXPECT_EQ(run(oneLaw + "-- sh subject"), status) << ending;
        EXPECT_TRUE(has(out, said));
    }
}

TEST_F(Verify, ASubjectMayPrintAnythingBeforeItServes) {
    write("subject", R"(echo '{ version: 3 }'; echo '{"id": 7}'; head -c 9000000 /dev/zero; echo
        printf Loading...; exec ')" ARCWALK_SERVE_SUBJECT "' path sound");
    EXPECT_EQ(run(oneLaw + "-- sh subject"), 0) << err;
}

TEST_F(Verify, NoReplyTakesMuchMemory) {
    if (run("ulimit -c 0; ulimit -v 290000; arcwalk --version") != 0)
        GTEST_SKIP() << "needs a build that starts under a limit on its memory";
    for (const auto& [bytes, said] :
         {std::pair("66000000", "at most 4 MiB"), {"4190000", "expected a number in length"}}) {
        for (const std::string item : {"0", "[]", "{}"}) {
            script(R"(read _; printf '{"id":2,"length":['; yes )" + item +
                   ", | tr -d '\\n' | head -c $((" + bytes + " / 6 * 6)); echo '0]}'; read _");
            EXPECT_EQ(run("ulimit -v 290000; " + oneLaw + "-- sh subject"), 2);
            EXPECT_TRUE(has(err, said));
        }
    }
}

// As the second release recorded it: with no `needs`, since another law hung on everyday input.
TEST_F(Verify, AKnownHangCoversItsOwnCase) {
    write("known",
          "arcwalk-known 1\nfailure path degenerate/point_has_no_length\n hang the subject\n"
          " arcwalk-case 1\n quadratic 0,0 0,0\n");
    EXPECT_EQ(
        run("arcwalk verify --filter point_has_no_length --cases 8 --timeout 200 --known known" +
            serve + "path spins"),
        0)
        << out;
}

TEST_F(Verify, AKnownHangEndsNoSearch) {
    const std::string law = "arcwalk verify --filter path_stays_finite --timeout 200 --known k ";
    EXPECT_EQ(run(law + "--record" + serve + "path spins"), 1);
    EXPECT_EQ(run(law + serve + "path spins"), 0) << out;
    EXPECT_EQ(run(law + serve + "path 'spins, and NaN'"), 1);
    EXPECT_TRUE(has(out, "NaN or infinity"));
}

TEST_F(Verify, AHangBreaksEachLawThatMeetsIt) {
    for (const char* hang : {"path spins", "path sleeps"}) {
        EXPECT_EQ(run(oneLaw + "--filter length_is_true --timeout 200" + serve + hang), 1);
        EXPECT_TRUE(has(out, ": 2 broken\n"));
        EXPECT_TRUE(has(out, "1. A hang on everyday input\n     given  quadratic"));
    }
}

TEST_F(Verify, KnownFailuresPassUntilTheyAreMended) {
    EXPECT_EQ(run(oneLaw + "--known k --record" + serve + "path wrong"), 1);
    EXPECT_EQ(run(oneLaw + "--known k" + serve + "path wrong"), 0);
    EXPECT_EQ(run(oneLaw + "--known k" + serve + "path throws"), 1);
    EXPECT_EQ(run(oneLaw + "--known k" + serve + "path sound"), 1);
    EXPECT_TRUE(has(out, "To bring k up to date, run once with --record"));
}

TEST_F(Verify, RecordingACaseAddsWhatItShowsAndKeepsTheRest) {
    run("mkdir cases");
    write("cases/a.case", "arcwalk-case 3\nline 0,0\n");
    const std::string search = oneLaw + "--known k ";
    const std::string replay = "arcwalk verify --known k ";
    EXPECT_EQ(run(search + "--record" + serve + "path wrong"), 1);
    EXPECT_EQ(run(replay + "--case cases" + serve + "path wrong"), 1);
    EXPECT_EQ(run(replay + "--case cases/a.case --record --jobs 2" + serve + "path wrong"), 1);
    EXPECT_EQ(run(replay + "--case cases" + serve + "path wrong"), 0) << out << err;
    EXPECT_EQ(run(search + serve + "path wrong"), 0) << out << err;
}

TEST_F(Verify, ABreachEndsTheRunAndBreaksNoLaw) {
    for (const auto& [reply, expected] :
         {std::pair(R"(echo '{"id":2}')", "expected the key \"length\" in the reply"),
          {R"(echo '{"id":3,"length":1}')", "expected 2 in id"},
          {R"(echo '{"id":2,"length":"long"}')", R"(replied  {"id":2,"length":"long"})"},
          {R"(echo '{id: 2}')", "expected one JSON object"},
          {R"(echo '{"id":2,"length":1}'; read _; echo '{"id":3,"positions":[]}')", "an array of"},
          {R"(printf '{'; exec cat /dev/zero)", "at most 4 MiB"}}) {
        script(std::string("read _; ") + reply + "; read _");
        for (const char* jobs : {"1", "2"}) {
            EXPECT_EQ(run(oneLaw + "--jobs " + jobs + " -- sh subject"), 2) << reply;
            EXPECT_TRUE(has(err, expected));
            EXPECT_TRUE(has(err, "asked    {\"id\":"));
            EXPECT_EQ(out, "");
        }
    }
}

TEST_F(Verify, SaysWhyASubjectCannotStart) {
    EXPECT_EQ(run("arcwalk verify -- ./nothing"), 2);
    EXPECT_TRUE(has(err, "cannot start ./nothing: No such file"));
    EXPECT_EQ(run("arcwalk verify -- true"), 2);
    EXPECT_TRUE(has(err, "status 0. Does it call serve?"));
    EXPECT_EQ(run("arcwalk verify -- sh -c 'echo \"$1$2\" >&2; exit 4' - {} '[a,b]'"), 2);
    EXPECT_TRUE(has(err, "with status 4\nIts last output\n  {}[a,b]\n"));
    EXPECT_EQ(run(R"(arcwalk verify -- sh -c 'printf "a\0b\nthe cause\n" >&2')"), 2);
    EXPECT_TRUE(has(err, "a\\x00b\n  the cause"));
}

TEST_F(Verify, SendsExactNumbersAndTheSubjectsOwnLength) {
    write("case", "arcwalk-case 1\nquadratic 0,0.1 1,0\n");
    script(R"(id=1; while read -r line; do
        echo "$line" >>asked; id=$((id + 1))
        echo "{\"id\":$id,\"length\":1.1,\"positions\":[[0,0]]}"; done)");
    EXPECT_EQ(run("arcwalk verify --filter ends_are_exact --case case -- sh subject"), 1) << err;
    EXPECT_EQ(
        read("asked"),
        R"({"id":2,"call":"build","handle":1,"segments":[[[0,0],[0,0.10000000149011612],[1,0]]],)"
        R"("closed":false,"svg":"M0 0Q0 0.10000000149011612 1 0"}
{"id":3,"call":"sample","handle":1,"distances":[0]}
{"id":4,"call":"sample","handle":1,"distances":[1.1]}
{"id":5,"call":"free","handles":[1]}
)");
}

TEST_F(Verify, LeavesNoProcessBehind) {
    script("sleep 600 & echo $! >child; read _; echo {");
    EXPECT_EQ(run("arcwalk verify -- sh subject"), 2);
    EXPECT_TRUE(childEnds());

    script("read _; trap '' INT TERM; sleep 600 & echo $! >child; wait");
    for (const char* how : {"1 -s INT", "2 -s TERM", "1 -s KILL"}) {
        // A shell's background job would ignore Ctrl-C, so it is the signal that comes from one.
        run(std::string("rm child; set -- ") + how + R"(
            (until test -s child; do sleep 0.05; done; kill "$2" "$3" $$) &
            exec arcwalk verify --timeout 60000 --filter point_is_true --jobs "$1" -- sh subject)");
        EXPECT_TRUE(childEnds()) << how;
    }
}

TEST_F(Verify, ASubjectsTextStaysText) {
    ASSERT_EQ(run(oneLaw + "--json j --junit x --html h" + serve + "path throws"), 1);
    EXPECT_TRUE(has(out, R"(<b>no</b> & "no" \x1B[0m)"));
    EXPECT_TRUE(has(read("j"), R"(<b>no</b> & \"no\" \u001b[0m)"));
    for (const char* markup : {"x", "h"}) {
        EXPECT_TRUE(has(read(markup), R"(&lt;b&gt;no&lt;/b&gt; &amp; &quot;no&quot; \x1B[0m)"));
        EXPECT_FALSE(has(read(markup), "<b>"));
    }
    EXPECT_TRUE(has(read("x"), R"(tests="1" failures="1" errors="0")"));
    EXPECT_TRUE(std::regex_search(read("x"), std::regex(R"(<testcase [^>]*time="\d+\.\d+")")));
    EXPECT_TRUE(has(read("h"), "<svg"));
}

TEST_F(Verify, AReportReplacesOnlyAReport) {
    write("adapter", "exec '" ARCWALK_SERVE_SUBJECT "' path sound");
    ASSERT_EQ(run("arcwalk dump ell >map; " + oneLaw + "--json old -- sh adapter"), 0);
    EXPECT_EQ(run(oneLaw + "--json old -- sh adapter"), 0);
    EXPECT_EQ(run("sed -i 's/$/\\r/' old; " + oneLaw + "--json old -- sh adapter"), 0);
    for (const char* precious : {"adapter", "map", "ell"}) {
        const std::string before = read(precious);
        EXPECT_EQ(run(oneLaw + "--json " + precious + " -- sh adapter"), 2);
        EXPECT_EQ(read(precious), before);
    }
}

TEST_F(Verify, AReportOnStandardOutputHasItToItself) {
    const std::string subject = serve + "path wrong";
    const auto untimed = [](const std::string& report) {
        return std::regex_replace(report, std::regex(R"(time="[0-9.]+")"), "");
    };
    for (const std::string option : {"--json", "--junit", "--html"}) {
        ASSERT_EQ(run("rm -f report; " + oneLaw + option + " report" + subject), 1);
        const std::string summary = out;
        for (const std::string output : {" -", " /dev/stdout"}) {
            EXPECT_EQ(run(oneLaw + option + output + subject), 1);
            EXPECT_EQ(untimed(out), untimed(read("report")));
            EXPECT_TRUE(has(err, summary));
        }
    }
    for (const std::string options : {"--json - --html -", "--report-dir -", "--known - --record"})
        EXPECT_EQ(run(oneLaw + options + subject), 2) << options;
    EXPECT_EQ(run("arcwalk verify --init python -"), 2);
    EXPECT_FALSE(fs::exists(folder / "-"));
}

TEST_F(Verify, PrintsLinesThatWorkOffThePath) {
    const std::string offPath = "PATH=/nowhere\n";
    ASSERT_EQ(run("mkdir \"it's\"; ln -s \"$(command -v arcwalk)\" \"it's\"\n\"it's\"/" + oneLaw +
                  serve + "path wrong | sed -n '/^Replay$/{n;p;}'"),
              0);
    EXPECT_EQ(run(offPath + out), 1) << err;
    EXPECT_TRUE(has(out, "1 case: 1 broken"));

    ASSERT_EQ(run("\"it's\"/arcwalk verify --init python mine | grep '^  '"), 0);
    EXPECT_EQ(run(offPath + out), 2);
    EXPECT_TRUE(has(err, "cannot start python3"));
}

TEST_F(Verify, InitWritesAClientAndOverwritesNothing) {
    for (const std::string language : {"javascript", "python", "csharp", "gdscript", "rust"}) {
        const fs::path client = sourceDir / "clients" / language;
        ASSERT_EQ(run("arcwalk verify --init " + language + " new/" + language), 0) << err;
        EXPECT_TRUE(has(out, read(client / "command")));
        for (const char* line : {"command", "command.windows"})
            EXPECT_FALSE(fs::exists(folder / "new" / language / line));
        for (const fs::path& file : fs::directory_iterator(folder / "new" / language))
            EXPECT_EQ(read(file), read(client / file.filename()));
    }
    write("arcwalk.py", "mine");
    EXPECT_EQ(run("arcwalk verify --init python"), 2);
    EXPECT_EQ(read("arcwalk.py"), "mine");
    EXPECT_FALSE(fs::exists(folder / "adapter.py"));
    EXPECT_EQ(run("arcwalk verify --init cobol"), 2);
    EXPECT_TRUE(has(err, "csharp, gdscript, javascript, python, rust, not cobol"));
}

}  // namespace
}  // namespace arcwalk::test
