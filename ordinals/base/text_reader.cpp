#include <omegaboard/ordinals/base/text_reader.hpp>

namespace omegaboard::detail {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

} // namespace

std::string lower_case(std::string_view text) {
    std::string result(text);
    std::ranges::transform(result, result.begin(), lower);
    return result;
}

std::string_view TextReader::skip(std::size_t bytes) {
    const std::string_view passed = ahead().substr(0, bytes);
    for (const char byte : passed) {
        const bool ends_line = byte == '\n' && line_ != 0;
        line_ += ends_line ? 1 : 0;
        column_ = ends_line ? 1 : column_ + (continues_character(byte) ? 0 : 1);
    }
    offset_ += passed.size();
    return passed;
}

std::size_t TextReader::mark() {
    while (const std::size_t blank = has_comments_ && at("#") ? ahead().find('\n') : blank_length(ahead())) {
        skip(blank);
    }
    return offset_;
}

bool TextReader::sees(std::string_view sign) {
    return std::ranges::equal(text_.substr(mark(), sign.size()), sign, {}, lower);
}

} // namespace omegaboard::detail
