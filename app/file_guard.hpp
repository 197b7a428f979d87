#pragma once

// Keeps a run of the program from destroying what it reads, or what it has written. Files are told apart by
// what the system says they are, so links and other spellings of a path make no difference. The functions of
// files.hpp report to the guard and ask it; nothing else needs to.

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace omegaboard::app {

/// A file; or, for one that is not there yet, its folder and its name.
struct FileId {
    std::uint64_t device = 0;
    std::uint64_t node = 0;
    std::string name;

    friend auto operator<=>(const FileId&, const FileId&) = default;
};

/// What would be lost if a file with the bytes `old` got the bytes `next`, as a phrase; empty if nothing.
using LossFinder = std::function<std::string(std::string_view old, std::string_view next)>;

/// One is alive for each run of a command. Its checks throw InputError.
class FileGuard {
public:
    FileGuard();
    ~FileGuard();
    FileGuard(const FileGuard&) = delete;
    FileGuard& operator=(const FileGuard&) = delete;

    /// Null outside a command.
    static FileGuard* current();

    /// Refuses a file that another option names too. If it `is_certain` that the output will be written and
    /// can hold no input, add_input will refuse the file.
    void plan_output(const FileId& file, const std::string& option, const std::string& path, bool is_certain);
    /// Without `find_loss`, only the very same bytes may be written over it.
    void add_input(const FileId& file, const std::string& name, LossFinder find_loss);
    void add_output(const FileId& file, const std::string& path);
    /// The file has been replaced, and the system may give its number to another.
    void forget(const FileId& file);

    /// Refuses an input, unless there is a `read_old`, and `bytes` keep all that it finds in the file.
    void check_inputs(const FileId& file, const std::string& path, std::string_view bytes,
                      const std::function<std::string()>& read_old) const;
    void check_outputs(const FileId& file, const std::string& path) const;

private:
    struct Plan {
        std::string option;
        std::string path;
        bool is_certain = false;
    };
    struct Input {
        std::string name;
        LossFinder find_loss;
    };

    std::map<FileId, Plan> plans_;
    /// A file may be read twice, as two things.
    std::multimap<FileId, Input> inputs_;
    std::map<FileId, std::string> outputs_;
};

} // namespace omegaboard::app
