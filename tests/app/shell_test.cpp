#include <omegaboard/app/command_line.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/command.hpp>

#include <nlohmann/json.hpp>

#include <array>
#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace omegaboard;
using namespace omegaboard::app;
using namespace omegaboard::testing;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;
using Names = std::set<std::string>;

/// What a sample command receives when it is called with these words.
Arguments parse(Words words) {
    static std::optional<Arguments> received;
    const Command sample{.name = "sample",
                         .positionals = {{"EXPR", ""}, {.name = "MORE", .required = false}},
                         .options = {{"--window", "W", ""},
                                     {"--output", "FILE", "", "-o"},
                                     {.name = "--for", .choices = {"red", "black"}},
                                     {.name = "--label", .repeatable = true}},
                         .flags = {{"--json", ""}},
                         .run = [](const Arguments& arguments) {
                             received = arguments;
                             return exit_status::undecided;
                         }};
    words.insert(words.begin(), "sample");
    if (run_command_line({sample}, words) != exit_status::undecided) {
        throw std::logic_error("the command's status was lost");
    }
    return *received;
}

/// Runs the job in a child process with our signal handlers. The status is as a shell reports it: the
/// job's own, or 2 if it throws InputError.
template <class Job>
int status_of(Job job) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGINT, SIG_DFL);
        handle_signals();
        try {
            _exit(job());
        } catch (const InputError&) {
            _exit(exit_status::bad_input);
        }
    }
    int status = 0;
    waitpid(child, &status, 0);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

void show_progress_on(int descriptor) {
    REQUIRE(status_of([&] {
                dup2(descriptor, STDERR_FILENO);
                setenv("TERM", "xterm", 1);
                const Progress progress;
                std::this_thread::sleep_for(std::chrono::milliseconds(520));
                detail::Budget::announce("working");
                return 0;
            }) == 0);
}

} // namespace

TEST_CASE("arguments may look like options") {
    for (const std::string word : {"-{1|0}", "-w", "-1", "-", "--1", "{}", "[a,b]", "++", "", "a=b"}) {
        CAPTURE(word);
        CHECK(parse({word, "--json"}).text("EXPR") == word);
        CHECK(parse({"--window", word, "x"}).all("--window") == Words{word});
        CHECK(parse({"--label", word, "--label=" + word, "x"}).all("--label") == Words{word, word});
    }
    const Arguments arguments = parse({"--window", "-5,-5,5,5", "-o", "-", "--", "--json"});
    CHECK(arguments.text("--window") == "-5,-5,5,5");
    CHECK(arguments.text("--output") == "-");
    CHECK(arguments.text("EXPR") == "--json");
    CHECK_FALSE(arguments.has("--json"));
    CHECK(arguments.text("MORE", "fallback") == "fallback");
    CHECK_THROWS_AS(arguments.has("--undeclared"), std::logic_error);
}

TEST_CASE("a wrong call is refused with its cause") {
    const std::vector<std::pair<Words, std::string>> table = {
        {{}, "EXPR is missing"},
        {{"w", "+", "1"}, "unexpected argument '1'"},
        {{"w", "--windwo", "1"}, "did you mean '--window'?"},
        {{"w", "--window"}, "--window needs a value"},
        {{"w", "--json=no"}, "--json takes no value"},
        {{"w", "--for", "blakc"}, "did you mean 'black'?"},
        {{"w", "-o", "a", "--output", "b"}, "more than once"}};
    for (const auto& row : table) {
        CHECK_THROWS_WITH(parse(row.first), ContainsSubstring(row.second));
    }
    CHECK(parse({"-7"}).number("EXPR", 0, -9, 9) == -7);
    for (const char* word : {"10", "1x", "", "99999999999999999999"}) {
        CHECK_THROWS_AS(parse({word}).number("EXPR", 0, -9, 9), InputError);
    }
}

TEST_CASE("the command gives its version and help") {
    CHECK(run({"--version"}).out.starts_with("omegaboard 0."));
    CHECK_THAT(run({"--help"}).out, ContainsSubstring("Exit status"));
    CHECK(run({}).status == 2);
    const Outcome mistyped = run({"--verison"});
    CHECK(mistyped.status == 2);
    CHECK(mistyped.out.empty());
    CHECK_THAT(mistyped.err, ContainsSubstring("did you mean '--version'?"));
    CHECK_THAT(run({"zzz"}).err, !ContainsSubstring("did you mean"));
}

TEST_CASE("a full disk under standard output is an error") {
    const Outcome outcome = Folder().shell(command_line({"--version"}) + " >/dev/full");
    CHECK(outcome.status == 2);
    CHECK_THAT(outcome.err, ContainsSubstring("No space left"));
}

TEST_CASE("JSON keeps its order and escapes its text") {
    Json answer = Json::object({{"z", "\"ω\"\n\xFF"}, {"a", 1}, {"none", nullptr}});
    answer["a"] = std::size_t{2};
    answer["list"] = Json::array({true, 0.5, Words{"x"}});
    CHECK(json_text(answer) == R"({"z":"\"ω\"\n�","a":2,"none":null,"list":[true,0.5,["x"]]})");
}

TEST_CASE("files are read whole, up to a limit") {
    const Folder folder;
    const std::string bytes(200'000, '\0');
    folder.write("a", bytes);
    CHECK(read_file(folder.path("a"), bytes.size()) == bytes);
    CHECK_THROWS_AS(read_file(folder.path("a"), bytes.size() - 1), LimitError);
    CHECK_THROWS_AS(read_file("/dev/zero", bytes.size()), LimitError);
    CHECK_THROWS_WITH(read_file(folder.path("b")), ContainsSubstring("b: No such file"));
    CHECK_THROWS_WITH(read_file(folder.path("")), ContainsSubstring("Is a directory"));
}

TEST_CASE("writing keeps links and permissions") {
    const Folder folder;
    fs::create_symlink("file", folder.path("link"));
    write_file(folder.path("link"), "first");
    fs::permissions(folder.path("file"), fs::perms(0640));
    write_file(folder.path("link"), "2nd");
    CHECK(folder.read("file") == "2nd");
    CHECK(fs::is_symlink(folder.path("link")));
    CHECK(fs::status(folder.path("file")).permissions() == fs::perms(0640));

    fs::create_symlink("loop", folder.path("loop"));
    CHECK_THROWS_WITH(write_file(folder.path("loop"), "x"), ContainsSubstring("symbolic links"));
    CHECK_THROWS_WITH(write_file(folder.path("no/file"), "x"), ContainsSubstring("no/file: No such file"));
    CHECK_THROWS_WITH(write_file(folder.path(""), "x"), ContainsSubstring("Is a directory"));
    CHECK(folder.names() == Names{"file", "link", "loop"});
}

TEST_CASE("pipes and standard output are written to, not replaced") {
    const Folder folder;
    REQUIRE(mkfifo(folder.path("pipe").c_str(), 0600) == 0);
    const int reader = open(folder.path("pipe").c_str(), O_RDONLY | O_NONBLOCK);
    write_file(folder.path("pipe"), "abc");
    std::array<char, 8> received{};
    CHECK(read(reader, received.data(), received.size()) == 3);
    close(reader);

    folder.write("log", "old ");
    CHECK(status_of([&] {
              dup2(open(folder.path("log").c_str(), O_WRONLY | O_APPEND), STDOUT_FILENO);
              write_file("/dev/stdout", "new");
              return 0;
          }) == 0);
    CHECK(folder.read("log") == "old new");
}

TEST_CASE("a failed or interrupted write leaves no trace") {
    const Folder folder;
    folder.write("file", "old");
    CHECK(status_of([&] {
              const rlimit small{100, 100};
              setrlimit(RLIMIT_FSIZE, &small);
              write_file(folder.path("file"), std::string(1000, 'x'));
              return 0;
          }) == 2);
    CHECK(status_of([&] {
              const UnfinishedFile unfinished(folder.path("half"));
              folder.write("half", "x");
              return std::raise(SIGINT);
          }) == 128 + SIGINT);
    CHECK(folder.read("file") == "old");
    CHECK(folder.names() == Names{"file"});
}

TEST_CASE("a stoppable job survives one Ctrl-C, but not two") {
    const auto after = [](int presses) {
        return status_of([&] {
            const Stoppable job;
            for (int press = 0; press < presses; ++press) {
                std::raise(SIGINT);
            }
            return job.interrupted() ? 3 : 0;
        });
    };
    CHECK(after(0) == 0);
    CHECK(after(1) == 3);
    CHECK(after(2) == 128 + SIGINT);
}

TEST_CASE("progress shows only on a terminal, and is wiped") {
    const Folder folder;
    const int file = open(folder.path("log").c_str(), O_WRONLY | O_CREAT, 0600);
    show_progress_on(file);
    close(file);
    CHECK(folder.read("log").empty());

    const int terminal = posix_openpt(O_RDWR | O_NOCTTY);
    REQUIRE((terminal >= 0 && grantpt(terminal) == 0 && unlockpt(terminal) == 0));
    const int screen = open(ptsname(terminal), O_WRONLY | O_NOCTTY);
    show_progress_on(screen);
    close(screen);
    std::string shown;
    for (char letter = 0; read(terminal, &letter, 1) == 1;) {
        shown += letter;
    }
    close(terminal);
    CHECK(shown == "\r\033[K1 s: working\r\033[K");
}
