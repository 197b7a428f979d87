#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

using namespace omegaboard::testing;
namespace fs = std::filesystem;

namespace {

const fs::path source = OMEGABOARD_SOURCE_DIR;

std::string text_of(const fs::path& path) {
    const std::ifstream file(path);
    REQUIRE(file.good());
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

struct Call {
    std::string command;
    /// How its standard output begins.
    std::string output;
};

/// The calls in a page's `console` blocks: a line that starts with "$ ", and the lines after it.
std::vector<Call> calls_in(const std::string& page) {
    std::vector<Call> calls;
    std::istringstream lines(page);
    bool inside = false;
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with("```")) {
            inside = line == "```console";
        } else if (inside && line.starts_with("$ ")) {
            calls.push_back({line.substr(2), ""});
        } else if (inside && line != "...") {
            calls.back().output += line + '\n';
        }
    }
    return calls;
}

/// Makes a page's calls in order, in a folder that has a copy of `files`. A call must succeed unless it
/// ends in "# exits with N".
void follow(const fs::path& page, const fs::path& files, const std::string& copied_to) {
    const Folder folder;
    fs::copy(files, folder.path(copied_to), fs::copy_options::recursive);
    const std::string path = "PATH=" + shell_quoted(fs::path(OMEGABOARD_PROGRAM).parent_path()) + ":$PATH\n";
    const std::vector<Call> calls = calls_in(text_of(page));
    REQUIRE(calls.size() > 3);
    for (const auto& [command, output] : calls) {
        const Outcome outcome = folder.shell(path + command + "\n", "");
        CAPTURE(command, outcome.err);
        CHECK(outcome.status ==
              (command.find("# exits with ") == std::string::npos ? 0 : command.back() - '0'));
        CHECK(outcome.out.substr(0, output.size()) == output);
    }
}

} // namespace

TEST_CASE("the README's commands do what it shows") {
    follow(source / "README.md", source / "examples", "examples");
}

TEST_CASE("the tutorial's commands do what it shows") {
    follow(source / "docs/tutorial.md", source / "examples", "examples");
}

TEST_CASE("stored files mean what they meant when they were written") {
    follow(source / "tests/stored/README.md", source / "tests/stored", "");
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
