#include "reader.hpp"

#include <algorithm>

namespace checker {
namespace {

constexpr std::size_t max_bytes = std::size_t{256} << 20;
constexpr std::size_t max_line_bytes = std::size_t{16} << 20;
constexpr std::size_t max_work = 500'000'000;

thread_local std::size_t work_done = 0;

} // namespace

void spend(std::size_t work) {
    work_done += std::min(work, max_work + 1);
    if (work_done > max_work) {
        throw Unreadable("it takes more work than this program allows");
    }
}

Number parse_number(const std::string& word) {
    const std::size_t sign = word.starts_with('-') ? 1 : 0;
    if (word.size() == sign || word.find_first_not_of("0123456789", sign) != std::string::npos) {
        throw Rejection("expected a whole number, and found " + quoted(word));
    }
    if (word.size() > sign + 18) {
        throw Unreadable("this program reads numbers of at most 18 digits, and found " + quoted(word));
    }
    return std::stoll(word);
}

std::string quoted(const std::string& word) {
    std::string shown = word.size() > 60 ? word.substr(0, 60) + "..." : word;
    std::replace_if(
        shown.begin(), shown.end(), [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
    return word.empty() ? "the end of the line" : "'" + shown + "'";
}

Reader::Reader(std::istream& input) : input_(input) {
    work_done = 0;
    if (!read_line()) {
        throw Unreadable("it is empty");
    }
    if (peek().starts_with("\xFF\xFE") || peek().starts_with("\xFE\xFF")) {
        throw Unreadable("it is in UTF-16: save it as UTF-8");
    }
    if (peek() == "omegaboard") {
        throw Unreadable(
            "it is a position: 'omegaboard verify FILE --certificate OUT' makes its certificate");
    }
    if (!accept("omegaboard-certificate")) {
        throw Unreadable("it starts with " + quoted(peek()) + ", not with 'omegaboard-certificate 1'");
    }
    if (!accept("1") && !accept("2")) {
        throw Unreadable("this release reads version 1 or 2 of the format, and found " + quoted(peek()));
    }
}

bool Reader::read_line() {
    constexpr int end_of_file = std::char_traits<char>::eof();
    words_.clear();
    used_ = 0;
    for (int c = 0; words_.empty() && c != end_of_file;) {
        ++line_;
        std::string text;
        while ((c = input_.get()) != end_of_file && c != '\n' && (c != '\r' || input_.peek() == '\n')) {
            text += static_cast<char>(c);
            if (text.size() > max_line_bytes) {
                throw Unreadable("line " + std::to_string(line_) + " is longer than 16 MB");
            }
        }
        bytes_ += text.size() + 1;
        if (bytes_ > max_bytes) {
            throw Unreadable("it is longer than 256 MB");
        }
        text.erase(std::min(text.find('#'), text.size()));
        if (text.find('\x1B') != std::string::npos) {
            throw Unreadable("line " + std::to_string(line_) +
                             " holds a terminal's colour codes: remove them");
        }
        text.erase(0, line_ == 1 && text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
        for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r", at)) != std::string::npos;) {
            const std::size_t end = text.find_first_of(" \t\r", at);
            words_.push_back(text.substr(at, end - at));
            at = end;
        }
    }
    return !words_.empty();
}

void Reader::next_line() {
    expect("");
    if (!read_line()) {
        throw Rejection("the file is cut off: it stops before its 'end' line");
    }
}

bool Reader::is_finished() { return peek().empty() && !read_line(); }

std::string Reader::word() {
    if (peek().empty()) {
        throw Rejection("the line is cut short");
    }
    return words_[used_++];
}

bool Reader::accept(const std::string& expected) {
    const bool is_next = peek() == expected;
    used_ += is_next ? 1 : 0;
    return is_next;
}

void Reader::expect(const std::string& expected) {
    if (!accept(expected)) {
        throw Rejection("expected " + quoted(expected) + ", and found " + quoted(peek()));
    }
}

Number Reader::number(const std::string& what, Number least, Number most) {
    const Number value = parse_number(word());
    if (value < least || value > most) {
        throw Rejection(std::to_string(value) + " is not " + what);
    }
    return value;
}

std::string Reader::whole_line() const {
    std::string text;
    for (const std::string& one : words_) {
        text += (text.empty() ? "" : " ") + one;
    }
    return text;
}

std::string Reader::rest_of_line() {
    std::string text = word();
    while (!peek().empty()) {
        text += " " + word();
    }
    return text;
}

} // namespace checker
