#pragma once

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>

#include <sys/wait.h>

namespace omegaboard::testing {

struct Outcome {
    int status = 0; // as a shell reports it: 128 + N after signal N
    std::string out;
    std::string err;

    [[nodiscard]] std::string first_line() const { return out.substr(0, out.find('\n')); }
};

inline std::string shell_quoted(const std::string& word) {
    std::string quoted = "'";
    for (const char letter : word) {
        quoted += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    }
    return quoted + "'";
}

inline std::string text_of(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

/// An empty temporary folder, removed with all that it holds at the end of the test.
class Folder {
public:
    Folder() : root_(std::filesystem::temp_directory_path() / "omegaboard-test-XXXXXX") {
        if (mkdtemp(root_.data()) == nullptr) {
            throw std::runtime_error("cannot make " + root_);
        }
        std::filesystem::create_directory(path(""));
    }
    ~Folder() {
        std::error_code ignored;
        std::filesystem::remove_all(root_, ignored);
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    [[nodiscard]] std::string path(const std::string& name) const { return root_ + "/files/" + name; }

    void write(const std::string& name, const std::string& bytes) const {
        std::ofstream(path(name), std::ios::binary) << bytes;
    }

    [[nodiscard]] std::string read(const std::string& name) const { return text_of(path(name)); }

    /// Hidden files too.
    [[nodiscard]] std::set<std::string> names() const {
        std::set<std::string> found;
        for (const auto& entry : std::filesystem::directory_iterator(path(""))) {
            found.insert(entry.path().filename());
        }
        return found;
    }

    /// Runs a line of sh in the folder. Its streams are kept outside, so names() does not show them.
    [[nodiscard]] Outcome shell(const std::string& line, const std::string& input = {}) const {
        write("../in", input);
        const std::string script =
            "cd " + shell_quoted(path("")) + " && (" + line + "\n) <../in >../out 2>../err";
        const int status = std::system(script.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read("../out"),
                read("../err")};
    }

private:
    std::string root_;
};

} // namespace omegaboard::testing
