#include <omegaboard/formats/detail/text.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

void append_utf8(std::string& text, unsigned code) {
    const unsigned extra = code < 0x80U ? 0 : (code < 0x800U ? 1 : (code < 0x10000U ? 2 : 3));
    text += static_cast<char>(extra == 0 ? code : (0xFF80U >> extra) | (code >> (6 * extra)));
    for (unsigned left = extra; left-- > 0;) {
        text += static_cast<char>(0x80U | ((code >> (6 * left)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian, const std::string& file) {
    if (bytes.size() % 2 != 0) {
        throw InputError("this UTF-16 file is cut off in the middle of a character", {file});
    }
    const auto unit = [&](std::size_t at) {
        const unsigned first = static_cast<unsigned char>(bytes[at]);
        const unsigned second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 2) {
        unsigned code = unit(at);
        if ((code & 0xFC00U) == 0xD800U && at + 2 < bytes.size()) {
            at += 2;
            code = 0x10000U + ((code & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
        }
        append_utf8(text, code);
    }
    return text;
}

} // namespace

std::string decode_text(std::string_view bytes, const std::string& file) {
    // Without a mark, UTF-16 shows in the zero half of its first, ASCII, character.
    const bool two_bytes = bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0');
    const bool big_endian = bytes.starts_with("\xFE\xFF") || (two_bytes && bytes[0] == '\0');
    std::string converted;
    if (big_endian || two_bytes || bytes.starts_with("\xFF\xFE")) {
        converted = from_utf16(bytes, big_endian, file);
        bytes = converted;
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    std::string text;
    text.reserve(bytes.size());
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        if (bytes[at] == '\0') {
            const auto line = static_cast<std::size_t>(std::count(text.begin(), text.end(), '\n')) + 1;
            throw InputError("this is not a text file: it has a zero byte", {file, line});
        }
        if (bytes.substr(at, 2) != "\r\n") {
            text += bytes[at] == '\r' ? '\n' : bytes[at];
        }
    }
    return text;
}

bool Lines::next() {
    if (rest_.empty()) {
        return false;
    }
    line_ = rest_.substr(0, rest_.find('\n'));
    rest_.remove_prefix(std::min(rest_.size(), line_.size() + 1));
    ++number_;
    return true;
}

std::string_view Lines::without_comment() const {
    bool quoted = false;
    for (std::size_t at = 0; at < line_.size(); ++at) {
        if (line_[at] == '#' && !quoted) {
            return line_.substr(0, at);
        }
        if (line_[at] == '\\' && quoted) {
            ++at;
        } else if (line_[at] == '"') {
            quoted = !quoted;
        }
    }
    return line_;
}

} // namespace omegaboard::detail
