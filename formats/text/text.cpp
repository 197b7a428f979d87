#include <omegaboard/formats/text/text.hpp>

#include <algorithm>

namespace omegaboard::detail {

const char* foreign_cause(std::string_view text) {
    if (text.find("\x1B[") != std::string_view::npos) {
        return "this line holds a terminal's colour codes: remove them";
    }
    if (text.starts_with("```")) {
        return "this line is a fence of Markdown: remove it";
    }
    return is_utf8(text) ? nullptr : wrong_encoding;
}

void blame_foreign_text(const InputError& error, std::string_view text) {
    Lines lines(text);
    while (lines.number() < error.place().line && lines.next()) {
    }
    const std::string_view line = lines.without_comment();
    // Such comments belong to DOT, where an error never points at one.
    const std::size_t comment = line.find("//");
    const std::string_view code = line.substr(0, std::min(comment, line.find("/*")));
    if (const char* cause = foreign_cause(code)) {
        throw InputError(cause, error.place());
    }
    if (comment != std::string_view::npos && comment + 1 == error.place().column) {
        throw InputError("a comment starts with '#' here, not with '//'", error.place());
    }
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

std::string prefixed(std::string_view prefix, std::string_view text) {
    std::string result;
    for (Lines lines(text); lines.next();) {
        result.append(prefix).append(lines.whole()) += '\n';
    }
    return result;
}

std::optional<Piece> accept_piece(Scanner& in) {
    if (!in.looks_at("b") && !in.looks_at("r")) {
        return std::nullopt;
    }
    return static_cast<Piece>(in.skip(1).front());
}

Colour read_colour(Scanner& in) {
    if (!in.looks_at("black") && !in.looks_at("red")) {
        in.expected("'black' or 'red'");
    }
    return lower_case(in.word()) == "black" ? Colour::black : Colour::red;
}

} // namespace omegaboard::detail
