#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/records/tree_block.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/formats/trees/construction_block.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/trees/structure/structure.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

constexpr std::size_t line_width = 96;

std::string keyword(Piece piece) { return piece == Piece::none ? "clear" : std::string(1, letter(piece)); }

void write_squares(std::string& text, const Squares& squares) {
    for (const Piece kind :
         {Piece::black_king, Piece::black_pawn, Piece::red_king, Piece::red_pawn, Piece::none}) {
        std::string line;
        for (const auto& [square, piece] : squares) {
            if (piece == kind) {
                Budget::check();
                line += ' ' + to_string(square);
            }
            if (!line.empty() && (line.size() >= line_width || &square == &squares.back().square)) {
                text += keyword(kind) + std::exchange(line, {}) + '\n';
            }
        }
    }
}

void write_change(std::string& text, const Change& change) {
    if (const auto* squares = std::get_if<Squares>(&change)) {
        write_squares(text, *squares);
    } else if (const auto* fill = std::get_if<Fill>(&change)) {
        const auto& [first, step, count] = fill->squares;
        if (count == Count(1)) {
            write_squares(text, {{first, fill->piece}});
        } else {
            text += "ray " + keyword(fill->piece) + ' ' + to_string(first) + " step " + to_string(step) +
                    (count ? " count " + count->to_string() : "") + '\n';
        }
    } else {
        text += "sweep " + to_string(std::get<Sweep>(change)->start()) + '\n';
    }
}

void write_background(std::string& text, const Board& board) {
    if (const Window* edges = board.edges()) {
        text += "edges " + to_string(edges->low) + ' ' + to_string(edges->high) + '\n';
    }
    const Structure& structure = structure_of(board);
    std::string lines = structure.file_lines();
    if (const EmbeddedTree* embedded = structure.embedded_tree()) {
        lines += construction_block(*embedded->named);
        lines += "tree " + embedded->blueprint->name + ' ' + tree_text(embedded->tree) + '\n';
    }
    if (board.background() && lines.empty()) {
        throw InputError("this board's background cannot be written to a file");
    }
    text += lines;
}

} // namespace

std::string to_string(const Record& record, const std::string& comment) {
    std::string text = "omegaboard 1\n" + prefixed("# ", decode_text(comment, ""));
    text += "rules " + std::string(name(record.start.rules)) + '\n';
    text += record.start.turn == Colour::black ? "turn black\n" : "turn red\n";
    write_background(text, record.start.board);
    std::vector<const Layer*> layers;
    for (const Layer* layer = record.start.board.changes().get(); layer != nullptr;
         layer = layer->below.get()) {
        layers.push_back(layer);
    }
    std::for_each(layers.rbegin(), layers.rend(),
                  [&](const Layer* layer) { write_change(text, layer->change); });
    for (const auto& drawing : record.drawing) {
        text += "draw " + drawing.first + '\n';
    }
    for (const std::string& move : move_texts(record.start, record.moves)) {
        text += "move " + move + '\n';
    }
    return text;
}

} // namespace omegaboard
