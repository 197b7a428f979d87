// Writes a position of rows, and the proof by induction that `prove` finds for it. The bounds go into
// comments, since the checker works them out again.
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/values/certificates/provers.hpp>
#include <omegaboard/values/induction/state.hpp>

namespace omegaboard::detail {
namespace {

using Rule = induction::Node::Rule;

constexpr std::string_view index_letters = "ijkl";
constexpr std::size_t max_indent = 24;
/// The checker counts in 128 bits, and needs room to multiply.
constexpr int max_digits = 30;
constexpr int max_digits_of_a_step = 9;

void require_digits(const Integer& number, int digits) {
    if (abs(number) >= pow(Integer(10), digits)) {
        throw NoCertificate("the position or its proof has a number of more than " + std::to_string(digits) +
                            " digits" + (digits == max_digits ? "" : " in a step") +
                            ", which is beyond the format");
    }
}

std::string word_for(const Polynomial& polynomial, std::string_view letters = index_letters) {
    for (const auto& [powers, factor] : polynomial.terms()) {
        require_digits(factor, max_digits);
    }
    std::string word = polynomial.to_string(letters);
    std::erase(word, ' ');
    return word;
}

std::string word_for(const IndexedSquare& square, std::string_view letters = index_letters) {
    return word_for(square.x, letters) + "," + word_for(square.y, letters);
}

std::string step_word(const Square& step) {
    require_digits(distance(step, {}), max_digits_of_a_step);
    return to_string(step);
}

std::string piece_word(Piece piece) { return piece == Piece::none ? "clear" : std::string(1, letter(piece)); }

/// The rows in their order, as lines of a position file.
std::string row_lines(const std::vector<Row>& rows) {
    std::string text;
    std::vector<Index> open;
    const auto indent = [&] { return std::string(2 * open.size(), ' '); };
    const auto close_down_to = [&](std::size_t depth) {
        while (open.size() > depth) {
            open.pop_back();
            text += indent() + "}\n";
        }
    };
    for (const Row& row : rows) {
        const std::string letters = row.letters();
        close_down_to(static_cast<std::size_t>(std::ranges::mismatch(open, row.indices).in1 - open.begin()));
        while (open.size() < row.indices.size()) {
            const Index& index = row.indices[open.size()];
            text += indent() + "for " + index.letter + " from " + word_for(index.first, letters) + " {\n";
            open.push_back(index);
        }
        const std::string first = piece_word(row.piece) + " " + word_for(row.start, letters);
        text +=
            indent() + (row.count == Polynomial(1) ? first : "ray " + first + " step " + step_word(row.step));
        text += row.count && row.count != Polynomial(1) ? " count " + word_for(*row.count, letters) : "";
        text += row.line == 0 ? "\n" : "  # line " + std::to_string(row.line) + "\n";
    }
    close_down_to(0);
    return text;
}

std::string bound_words(const induction::Bound& bound) {
    if (!bound || bound->omegas.is_zero()) {
        return bound ? bound->finite.to_string(index_letters) : "none";
    }
    return to_string(Ordinal::omega() * Ordinal(bound->omegas)) +
           (bound->finite.is_zero() ? "" : " + " + bound->finite.to_string(index_letters));
}

std::string bounds_words(const induction::Bounds& bounds) {
    return bounds.is_exact() ? bound_words(bounds.low)
           : bounds.high     ? "from " + bound_words(bounds.low) + " to " + bound_words(bounds.high)
                             : "at least " + bound_words(bounds.low);
}

class InductionWriter {
public:
    std::string text;

    /// Goes on in the present line, and leaves the last one open.
    void write(const induction::Node& node) {
        const std::span<const induction::Node> parts = node.parts;
        const std::string way = " " + to_string(offset(node.direction)) + " ";
        const std::string length = node.length ? word_for(*node.length) : "endless";
        switch (node.rule) {
        case Rule::open: text += "open"; return;
        case Rule::again: text += "again"; return;
        case Rule::escape: text += "escape" + way + length; return;
        case Rule::elsewhere: text += "elsewhere" + way + length; return;
        case Rule::moves: return write_braces("moves", node, parts);
        case Rule::landing: return write_braces("landing", node, parts);
        case Rule::rounds: return write_braces("rounds " + length + " at " + word_for(node.at), node, parts);
        case Rule::repeat: return write_repeat("repeat " + length, node);
        case Rule::step: text += "step " + word_for(node.square) + way; break;
        case Rule::lift: text += "lift " + word_for(node.square) + " "; break;
        case Rule::stop: text += "stop "; break;
        case Rule::jump: text += "jump" + way; break;
        case Rule::ladder:
            write_braces("ladder" + way + length, node, parts.first(parts.size() - 1));
            text += " ";
            break;
        case Rule::searched: throw NoCertificate("the proof by induction leaves a position to plain search");
        }
        write(parts.back());
    }

private:
    void start_line() { text += "\n" + std::string(2 * std::min(depth_, max_indent), ' '); }

    void open_brace(const std::string& head, const induction::Node& node) {
        text += head + " {  # " + bounds_words(node.bounds);
        ++depth_;
    }

    void close_brace() {
        --depth_;
        start_line();
        text += "}";
    }

    void write_braces(const std::string& head, const induction::Node& node,
                      std::span<const induction::Node> parts) {
        open_brace(head, node);
        for (const induction::Node& part : parts) {
            start_line();
            write(part);
        }
        close_brace();
    }

    void write_repeat(std::string head, const induction::Node& node) {
        const IndexedSquare& origin = node.changes.front().square;
        head += " from " + word_for(origin) + " shift " + step_word(node.shift) + " gain " +
                node.gain.to_string();
        for (const IndexedSquare& square : node.still) {
            head += " still " + word_for(square);
        }
        head += " changes";
        for (const auto& [square, piece] : node.changes) {
            head += " " + piece_word(piece) + " " + step_word((square - origin)({}));
        }
        open_brace(head, node);
        for (std::size_t part = node.parts.size(); part-- > 0;) {
            start_line();
            text += part == 0 ? "each " : "last ";
            write(node.parts[part]);
        }
        close_brace();
    }

    std::size_t depth_ = 0;
};

} // namespace

std::string induction_section(const Position& position, const std::string& value, const ValueLimits& limits) {
    const std::string rows = row_lines(rows_of(position.board).value());
    induction::Reasoner reasoner(Budget::unlimited);
    const auto start = induction::State::of(position, reasoner);
    const auto proof = start ? induction::prove(position, limits) : std::nullopt;
    Budget::check();
    if (!proof) {
        throw NoCertificate("the position has a ray or a family, and no proof by induction was found for it" +
                            std::string(start ? "" : ": too many black pieces can move"));
    }
    if (const std::string found = bounds_words(proof->root.bounds); found != value) {
        throw NoCertificate(
            "the position has a ray or a family, so the checker needs a proof by induction, and "
            "that gives " +
            found + ", not " + value);
    }
    std::string text = rows + "loose";
    for (const IndexedSquare& square : start->loose) {
        text += " " + word_for(square);
    }
    // With the first three, the checker finds the cage of each black piece in its own block.
    std::vector<std::string> blocks{"i", "i j", "i j k"};
    for (const std::vector<Polynomial>& block : proof->blocks) {
        blocks.push_back(join(block, " ", [](const Polynomial& index) { return word_for(index); }));
    }
    for (const std::string& block : first_of_each(blocks)) {
        text += "\nblock " + block;
    }
    InductionWriter writer;
    writer.write(proof->root);
    return text + "\nproof " + writer.text + "\n";
}

} // namespace omegaboard::detail
