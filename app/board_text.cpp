#include <omegaboard/app/board_text.hpp>

#include <algorithm>

namespace omegaboard::app {
namespace {

constexpr std::size_t max_digits = 12;
constexpr std::size_t kept_digits = 4;
constexpr std::size_t max_runs = 5;
/// A column's label has room for so many characters.
constexpr std::size_t label_width = 5;

std::string brief_number(const Integer& number) {
    const std::string text = number.to_string();
    return text.size() <= max_digits
               ? text
               : text.substr(0, kept_digits) + ".." + text.substr(text.size() - kept_digits);
}

std::string padded(const std::string& text, std::size_t width) {
    return std::string(width - std::min(width, text.size()), ' ') + text;
}

std::string cell(const Board& board, const Square& square, bool is_centre, bool is_coloured) {
    if (!square.is_dark() || (board.edges() != nullptr && !board.edges()->contains(square))) {
        return "   ";
    }
    const Piece piece = board.at(square);
    std::string text(1, letter(piece));
    if (is_coloured && piece != Piece::none) {
        text = (belongs_to(piece, Colour::red) ? "\033[31m" : "\033[1m") + text + "\033[0m";
    }
    return is_centre ? '[' + text + ']' : ' ' + text + ' ';
}

} // namespace

std::string brief(const Square& square) { return brief_number(square.x) + ',' + brief_number(square.y); }

std::string brief(const Move& move) {
    if (move.skip) {
        return to_string(move);
    }
    if (move.step) {
        return brief(move.from) + " to " + brief(move.to());
    }
    std::string text = brief(move.from);
    if (move.runs.size() > max_runs) {
        text += " x (" + std::to_string(move.runs.size() - 1) + " turns) x " + brief(move.to());
    } else {
        for (const Square& square : move.corners()) {
            text += " x " + brief(square);
        }
    }
    Move finite = move;
    finite.tail = Move::Tail::none;
    return move.is_infinite() ? text + to_string(move).substr(to_string(finite).size()) : text;
}

std::string brief(const Move& move, const std::string& text) {
    return text.starts_with("offshoot") || text.starts_with("option") ||
                   (text.starts_with("here") && move.runs.size() <= max_runs)
               ? text
               : brief(move);
}

std::string move_line(Colour mover, const std::string& move) {
    return (mover == Colour::black ? "Black " : "Red   ") + move;
}

std::string board_text(const Board& board, const Square& centre, int radius, bool is_coloured) {
    const bool is_relative = std::max(abs(centre.x), abs(centre.y)) + radius > 9'999;
    const Square shown = is_relative ? Square{} : centre;
    std::string text = is_relative ? "Counted from " + brief(centre) + ":\n" : "";
    for (int up = radius; up >= -radius; --up) {
        std::string row = padded((shown.y + up).to_string(), label_width) + ' ';
        for (int right = -radius; right <= radius; ++right) {
            row += cell(board, centre + Square{right, up}, right == 0 && up == 0, is_coloured);
        }
        text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    }
    std::string labels;
    for (int right = -radius; right <= radius; right += 2) {
        labels += padded((shown.x + right).to_string(), labels.empty() ? label_width + 3 : label_width + 1);
    }
    return text + labels + '\n';
}

} // namespace omegaboard::app
