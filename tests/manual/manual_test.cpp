#include <omegaboard/tests/manual/pages.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

#include <map>

using namespace omegaboard::testing;
namespace fs = std::filesystem;

namespace {

const fs::path source = OMEGABOARD_SOURCE_DIR;
const std::string with_omegaboard =
    "PATH=" + shell_quoted(fs::path(OMEGABOARD_PROGRAM).parent_path()) + ":$PATH\n";

void check_call(const Folder& folder, const Call& call) {
    // A server would run for ever, so it is stopped once it has printed its address.
    const std::string line = call.command.starts_with("omegaboard explore")
                                 ? "rm -f url; mkfifo url; " +
                                       call.command.substr(0, call.command.find('#')) +
                                       " --port 0 --no-browser >url & head -n 1 url | grep http: && kill $!"
                                 : call.command;
    const Outcome outcome = folder.shell(with_omegaboard + line);
    CAPTURE(call.command, outcome.err);
    CHECK(outcome.status == call.status);
    CHECK(outcome.out.substr(0, call.output.size()) == call.output);
}

/// The files that the pages take for granted.
void add_usual_files(const Folder& folder) {
    fs::copy(source / "examples", folder.path("examples"), fs::copy_options::recursive);
    fs::copy(source / "examples/checkers/games.pdn", folder.path(""));
    check_call(folder, {"omegaboard generate 'w^2' -o p.pos && omegaboard strategy p.pos -o red.strategy"});
}

std::vector<fs::path> pages() {
    std::vector<fs::path> found{source / "README.md", source / "CONTRIBUTING.md"};
    for (const auto& entry : fs::directory_iterator(source / "docs")) {
        if (entry.path().extension() == ".md") {
            found.push_back(entry.path());
        }
    }
    return found;
}

} // namespace

TEST_CASE("the commands on each page do what it shows") {
    std::size_t count = 0;
    for (const fs::path& page : pages()) {
        // Its reader edits a file on the way, so tests/app/construction_test.cpp follows it.
        if (page.filename() == "constructions.md") {
            continue;
        }
        CAPTURE(page);
        const Folder folder;
        add_usual_files(folder);
        // The reader saves a position whose first comment is a file's name.
        for (const Block& block : blocks_in(page)) {
            const std::vector<std::string> lines = lines_of(block.text);
            if (block.text.starts_with("omegaboard 1\n# ") && lines[1].ends_with(".pos")) {
                folder.write(after(lines[1], "# "), block.text);
            }
        }
        for (const Call& call : calls_in(page)) {
            check_call(folder, call);
            ++count;
        }
    }
    CHECK(count > 100);
    CHECK(calls_in(source / "README.md").size() > 3);
    CHECK(calls_in(source / "docs/tutorial.md").size() > 3);
}

TEST_CASE("the files on each page can be read") {
    const std::map<std::string, std::string> readers{
        {"omegaboard 1", "omegaboard pieces - --window 0,0,4,4"},
        {"omegaboard-certificate 1", "omegaboard-check -"},
        {"omegaboard construction 1", "omegaboard gadget - --print"},
        {"omegaboard strategy 1", "omegaboard play king.pos --strategy -"}};
    const Folder folder;
    folder.write("king.pos", "omegaboard 1\nrules free-stop\ntree king-fork w*2\n");
    std::set<std::string> used;
    for (const fs::path& page : pages()) {
        for (const Block& block : blocks_in(page)) {
            for (const auto& [start, reader] : readers) {
                if (block.language.empty() && block.text.starts_with(start)) {
                    const Outcome outcome = folder.shell(with_omegaboard + reader, block.text);
                    CAPTURE(page, block.text, outcome.err);
                    CHECK(outcome.status == 0);
                    used.insert(start);
                }
            }
        }
    }
    CHECK(used.size() == readers.size());
}

TEST_CASE("the program on each page prints what its comments say") {
    std::size_t count = 0;
    for (const fs::path& page : pages()) {
        for (const Block& block : blocks_in(page)) {
            if (block.language == "cpp") {
                const Outcome outcome =
                    Folder().shell(shell_quoted(OMEGABOARD_PAGE_PROGRAMS + page.stem().string()));
                CAPTURE(page, outcome.err);
                CHECK(outcome.status == 0);
                CHECK(outcome.out == promised_output(block.text));
                ++count;
            }
        }
    }
    CHECK(count > 3);
}

TEST_CASE("each link leads to a file") {
    for (const fs::path& page : pages()) {
        const std::string text = text_of(page);
        for (std::size_t at = 0; (at = text.find("](", at)) != std::string::npos;) {
            at += 2;
            const std::string link = text.substr(at, text.find_first_of("#)", at) - at);
            CAPTURE(page, link);
            const bool is_lambda = text[at - 3] == '[';
            CHECK((is_lambda || link.starts_with("https://") || fs::exists(page.parent_path() / link)));
        }
    }
}

TEST_CASE("stored files mean what they meant when they were written") {
    const Folder folder;
    fs::copy(source / "tests/stored", folder.path(""));
    const std::vector<Call> calls = calls_in(source / "tests/stored/README.md");
    REQUIRE(calls.size() > 30);
    for (const Call& call : calls) {
        check_call(folder, call);
    }
}

TEST_CASE("the library's page shows the program that the install test builds") {
    CHECK_THAT(text_of(source / "docs/library.md"),
               ContainsSubstring(text_of(source / "examples/library/countdown.cpp")));
}

TEST_CASE("the page of commands is what the command says of itself") {
    INFO("write 'omegaboard --manual markdown' to docs/commands.md");
    const bool is_current = text_of(source / "docs/commands.md") == run({"--manual", "markdown"}).out;
    CHECK(is_current);
}

TEST_CASE("bash completes commands, options and their choices") {
    const Folder folder;
    folder.write("completion", run({"--manual", "bash"}).out);
    const auto complete = [&](const std::string& words) {
        const std::string script =
            "source completion; COMP_WORDS=(omegaboard " + words +
            "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _omegaboard; echo ${COMPREPLY[*]}";
        return folder.shell("bash -c " + shell_quoted(script), "").first_line();
    };
    CHECK(complete("ren") == "render");
    CHECK(complete("generate w --tru") == "--truncate");
    CHECK(complete("value p.pos --rules f") == "free-stop");
    CHECK(complete("value p").empty());
}
