#include <omegaboard/app/files.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstring>
#include <utility>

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

FileId id_of(const FileStatus& file, std::string name = {}) {
    return {static_cast<std::uint64_t>(file.st_dev), static_cast<std::uint64_t>(file.st_ino),
            std::move(name)};
}

/// Where the bytes for a path go.
struct Destination {
    enum class Way : std::uint8_t { standard_output, standard_error, device, file };

    explicit Destination(std::string named) : path(std::move(named)) {
        exists = path == "-" ? fstat(STDOUT_FILENO, &old) == 0 : stat(path.c_str(), &old) == 0;
        // /dev/stdout may stand for a regular file, which the shell has opened, perhaps for appending.
        if (path == "-" || (exists && is_open_as(old, STDOUT_FILENO))) {
            way = Way::standard_output;
        } else if (exists && is_open_as(old, STDERR_FILENO)) {
            way = Way::standard_error;
        } else if (exists && !S_ISREG(old.st_mode)) {
            way = Way::device;
        }
    }

    /// Nothing if not even the folder is there.
    [[nodiscard]] std::optional<FileId> id() const {
        if (exists) {
            return id_of(old);
        }
        const std::string target = follow_links(path);
        const std::string folder = folder_of(target);
        FileStatus status{};
        if (stat((folder + ".").c_str(), &status) != 0) {
            return std::nullopt;
        }
        return id_of(status, target.substr(folder.size()));
    }

    std::string path;
    Way way = Way::file;
    bool exists = false;
    FileStatus old{};
};

void require_writable(const Destination& to) {
    if (to.way == Destination::Way::standard_output || to.way == Destination::Way::standard_error) {
        return;
    }
    errno = EISDIR;
    require(!to.exists || !S_ISDIR(to.old.st_mode), "write", to.path);
    // Renaming would succeed even over a file that its owner has made read-only.
    require(access(to.path.c_str(), W_OK) == 0 || (errno == ENOENT && !to.path.empty()), "write", to.path);
    if (to.way == Destination::Way::file) {
        require(access((folder_of(follow_links(to.path)) + ".").c_str(), W_OK | X_OK) == 0, "write", to.path);
    }
}

std::string read_all(const Descriptor& file, const std::string& name, std::size_t max_bytes) {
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

void require_no_loss(const Destination& to, std::string_view bytes) {
    const FileGuard* const guard = FileGuard::current();
    if (guard == nullptr || !to.exists) {
        return;
    }
    // A stream does not replace the file that it leads to, but writes into it.
    std::function<std::string()> read_old;
    if (to.way == Destination::Way::file) {
        read_old = [&] {
            return read_all(Descriptor(open(to.path.c_str(), O_RDONLY)), to.path, max_input_bytes);
        };
    }
    guard->check_inputs(id_of(to.old), to.path == "-" ? "the file of standard output" : to.path, bytes,
                        read_old);
}

void replace_file(const Destination& to, std::string_view bytes) {
    const std::string& path = to.path;
    const FileStatus* const old = to.exists ? &to.old : nullptr;
    const std::string target = follow_links(path);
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
    FileGuard* const guard = FileGuard::current();
    if (FileStatus written{}; guard != nullptr && fstat(file.number(), &written) == 0) {
        if (old != nullptr && old->st_nlink == 1) {
            guard->forget(id_of(*old));
        }
        guard->add_output(id_of(written), path);
    }
}

} // namespace

std::string input_name(const std::string& path) { return path == "-" ? "standard input" : path; }

std::string read_file(const std::string& path, std::size_t max_bytes, LossFinder find_loss) {
    guard_input(path, std::move(find_loss));
    return read_all(Descriptor(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY)),
                    input_name(path), max_bytes);
}

void guard_input(const std::string& path, LossFinder find_loss) {
    FileStatus file{};
    const bool exists = (path == "-" ? fstat(STDIN_FILENO, &file) : stat(path.c_str(), &file)) == 0;
    if (FileGuard* const guard = FileGuard::current(); guard != nullptr && exists && S_ISREG(file.st_mode)) {
        guard->add_input(id_of(file), input_name(path), std::move(find_loss));
    }
}

void plan_output(const std::string& option, const std::string& path, bool is_certain) {
    const Destination to(path);
    if (is_certain) {
        require_writable(to);
    }
    const std::optional<FileId> id = to.way == Destination::Way::file ? to.id() : std::nullopt;
    if (FileGuard* const guard = FileGuard::current(); guard != nullptr && id) {
        guard->plan_output(*id, option, path, is_certain);
    }
}

void check_update(const std::string& path, std::string_view bytes) {
    const Destination to(path);
    require_writable(to);
    require_no_loss(to, bytes);
}

void write_file(const std::string& path, std::string_view bytes) {
    if (const Destination to(path); FileGuard::current() != nullptr && to.exists) {
        FileGuard::current()->check_outputs(id_of(to.old), path);
    }
    update_file(path, bytes);
}

void update_file(const std::string& path, std::string_view bytes) {
    check_update(path, bytes);
    const Destination to(path);
    if (to.way == Destination::Way::standard_output) {
        print(bytes);
        flush_output();
    } else if (to.way == Destination::Way::standard_error) {
        write_all(STDERR_FILENO, path, bytes);
    } else if (to.way == Destination::Way::device) {
        const Descriptor device(open(path.c_str(), O_WRONLY));
        require(device.number() >= 0, "write", path);
        write_all(device.number(), path, bytes);
    } else {
        replace_file(to, bytes);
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
        Progress::restart();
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
