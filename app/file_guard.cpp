#include <omegaboard/app/file_guard.hpp>

#include <omegaboard/ordinals/error.hpp>

namespace omegaboard::app {
namespace {

FileGuard* current_guard = nullptr;

[[noreturn]] void refuse(const std::string& path, const std::string& input, const std::string& loss) {
    throw InputError("will not overwrite " + path + ": this command reads it" +
                     (input == path ? "" : " (as " + input + ")") + ", and " + loss +
                     " would be lost; name another file");
}

} // namespace

FileGuard::FileGuard() { current_guard = this; }

FileGuard::~FileGuard() { current_guard = nullptr; }

FileGuard* FileGuard::current() { return current_guard; }

void FileGuard::plan_output(const FileId& file, const std::string& option, const std::string& path,
                            bool is_certain) {
    const auto [plan, is_new] = plans_.try_emplace(file, Plan{option, path, is_certain});
    if (!is_new) {
        throw InputError(plan->second.option + " " + plan->second.path + " and " + option + " " + path +
                         " name one file: each needs a file of its own");
    }
}

void FileGuard::add_input(const FileId& file, const std::string& name, LossFinder find_loss) {
    if (const auto plan = plans_.find(file); plan != plans_.end() && plan->second.is_certain) {
        refuse(plan->second.path, name, "what it holds");
    }
    inputs_.emplace(file, Input{name, std::move(find_loss)});
}

void FileGuard::add_output(const FileId& file, const std::string& path) { outputs_[file] = path; }

void FileGuard::forget(const FileId& file) {
    inputs_.erase(file);
    outputs_.erase(file);
}

void FileGuard::check_inputs(const FileId& file, const std::string& path, std::string_view bytes,
                             const std::function<std::string()>& read_old) const {
    for (auto [entry, end] = inputs_.equal_range(file); entry != end; ++entry) {
        const Input& input = entry->second;
        const std::string old = read_old ? read_old() : "";
        if (read_old && old == bytes) {
            return;
        }
        const std::string loss = read_old && input.find_loss ? input.find_loss(old, bytes) : "what it holds";
        if (!loss.empty()) {
            refuse(path, input.name, loss);
        }
    }
}

void FileGuard::check_outputs(const FileId& file, const std::string& path) const {
    if (const auto earlier = outputs_.find(file); earlier != outputs_.end()) {
        throw InputError("will not overwrite " + path + ": this command has just written it" +
                         (earlier->second == path ? "" : " (as " + earlier->second + ")") +
                         ", and each output needs a file of its own");
    }
}

} // namespace omegaboard::app
