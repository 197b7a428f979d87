#include <omegaboard/app/files.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace omegaboard::app {
namespace {

using FileStatus = struct stat;

/// Throws, with errno's cause, unless a system call succeeded.
void require(bool succeeded, const char* verb, const std::string& path) {
    if (!succeeded) {
        const std::string cause = std::strerror(errno);
        throw InputError(std::string("cannot ") + verb + " " + (path.empty() ? "''" : path) + ": " + cause);
    }
}

class Descriptor {
public:
    explicit Descriptor(int number) : number_(number) {}
    ~Descriptor() {
        if (number_ >= 0) {
            close(number_);
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;

    [[nodiscard]] int number() const { return number_; }

private:
    int number_;
};

/// Appends what can be read at once. False at the end of the input.
bool read_more(int descriptor, const std::string& name, std::string& bytes) {
    std::array<char, 65536> block;
    ssize_t count = 0;
    do {
        count = read(descriptor, block.data(), block.size());
    } while (count < 0 && errno == EINTR);
    require(count >= 0, "read", name);
    bytes.append(block.data(), static_cast<std::size_t>(count));
    return count > 0;
}

void write_all(int descriptor, const std::string& name, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = write(descriptor, bytes.data(), bytes.size());
        require(count >= 0 || errno == EINTR, "write", name);
        bytes.remove_prefix(count > 0 ? static_cast<std::size_t>(count) : 0);
    }
}

/// With its final slash, or empty for the current folder.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Where a chain of symbolic links ends. Unlike realpath, this allows that nothing is there yet.
std::string follow_links(const std::string& path) {
    constexpr int most_links = 40;
    std::string current = path;
    for (int links = 0; links < most_links; ++links) {
        std::string target(PATH_MAX, '\0');
        const ssize_t length = readlink(current.c_str(), target.data(), target.size());
        if (length <= 0) {
            return current;
        }
        target.resize(static_cast<std::size_t>(length));
        current = target.starts_with('/') ? target : folder_of(current).append(target);
    }
    throw InputError("cannot write " + path + ": " + std::strerror(ELOOP));
}

bool is_open_as(const FileStatus& file, int descriptor) {
    FileStatus stream{};
    return fstat(descriptor, &stream) == 0 && stream.st_dev == file.st_dev && stream.st_ino == file.st_ino;
}

/// `old` is null if there is no such file yet.
void replace_file(const std::string& path, const FileStatus* old, std::string_view bytes) {
    const std::string target = follow_links(path);
    // Renaming would succeed even over a file that its owner has made read-only.
    require(old == nullptr || access(target.c_str(), W_OK) == 0, "write", path);
    const auto now = std::chrono::system_clock::now().time_since_epoch().count();
    const UnfinishedFile temporary(folder_of(target) + ".omegaboard-" + std::to_string(getpid()) + "-" +
                                   std::to_string(now));
    const Descriptor file(open(temporary.path(), O_WRONLY | O_CREAT | O_EXCL, old != nullptr ? 0600 : 0666));
    require(file.number() >= 0, "write", path);
    if (old != nullptr) {
        // Only root may give a file away, and some file systems have no permissions: neither is an error.
        [[maybe_unused]] const bool kept = fchown(file.number(), old->st_uid, old->st_gid) == 0 ||
                                           fchown(file.number(), static_cast<uid_t>(-1), old->st_gid) == 0;
        fchmod(file.number(), old->st_mode & 0777);
    }
    write_all(file.number(), path, bytes);
    require(fsync(file.number()) == 0 || errno == EINVAL, "write", path);
    require(std::rename(temporary.path(), target.c_str()) == 0, "write", path);
}

} // namespace

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_file(const std::string& path, std::size_t max_bytes) {
    const std::string name = input_name(path);
    const Descriptor file(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY));
    FileStatus status{};
    require(file.number() >= 0 && fstat(file.number(), &status) == 0, "read", name);
    const auto check_size = [&](std::size_t size) {
        if (size > max_bytes) {
            throw LimitError("larger than the limit of " + std::to_string(max_bytes) + " bytes", {name});
        }
    };
    check_size(S_ISREG(status.st_mode) ? static_cast<std::size_t>(status.st_size) : 0);
    std::string bytes;
    while (read_more(file.number(), name, bytes)) {
        check_size(bytes.size());
    }
    return bytes;
}

void write_file(const std::string& path, std::string_view bytes) {
    FileStatus old{};
    const bool exists = stat(path.c_str(), &old) == 0;
    // /dev/stdout may stand for a regular file, which the shell has opened, perhaps for appending.
    if (path == "-" || (exists && is_open_as(old, STDOUT_FILENO))) {
        print(bytes);
        flush_output();
    } else if (exists && is_open_as(old, STDERR_FILENO)) {
        write_all(STDERR_FILENO, path, bytes);
    } else if (exists && !S_ISREG(old.st_mode)) {
        const Descriptor device(open(path.c_str(), O_WRONLY));
        require(device.number() >= 0, "write", path);
        write_all(device.number(), path, bytes);
    } else {
        replace_file(path, exists ? &old : nullptr, bytes);
    }
}

std::optional<std::string> InputLines::next() {
    std::size_t end = buffer_.find('\n', start_);
    while (end == std::string::npos && !ended_) {
        buffer_.erase(0, start_);
        start_ = 0;
        const std::size_t searched = buffer_.size();
        if (searched > max_line_bytes) {
            throw LimitError("longer than the limit of " + std::to_string(max_line_bytes) + " bytes",
                             {input_name("-"), number_ + 1});
        }
        flush_output();
        ended_ = !read_more(STDIN_FILENO, input_name("-"), buffer_);
        end = buffer_.find('\n', searched);
    }
    if (start_ >= buffer_.size()) {
        return std::nullopt;
    }
    std::string line = buffer_.substr(start_, end - start_);
    start_ += line.size() + 1;
    if (line.ends_with('\r')) {
        line.pop_back();
    }
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    if (++number_ == 1 && line.starts_with(byte_order_mark)) {
        line.erase(0, byte_order_mark.size());
    }
    return line;
}

} // namespace omegaboard::app
