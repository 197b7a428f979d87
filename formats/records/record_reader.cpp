#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/formats/records/family_block.hpp>
#include <omegaboard/formats/records/tree_block.hpp>
#include <omegaboard/formats/text/text.hpp>
#include <omegaboard/formats/trees/construction_block.hpp>
#include <omegaboard/ordinals/base/limit.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/ordinals/notation/expression.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/families/pattern.hpp>

namespace omegaboard {
namespace {

using namespace detail;

constexpr int format_version = 1;
constexpr std::size_t max_rays = 2'000;

std::optional<Piece> read_piece(Scanner& in) { return in.accept("clear") ? Piece::none : accept_piece(in); }

/// Whether a `draw` line ends in a caption or a label that no quotes close.
bool ends_in_free_text(Scanner in) {
    if (in.accept("caption")) {
        const std::string text = lower_case(Scanner(in).rest());
        if (text == "auto" || text == "none") {
            return false;
        }
    } else if (!in.accept("label")) {
        return false;
    }
    const std::string_view text = in.rest();
    // What comes after a label's square.
    Scanner start(text.substr(std::min(text.find_first_not_of("0123456789,()+- \t\u2212"), text.size())));
    for (const std::string_view style : {"ordinal", "tex", "sub", "sup", "italic", "bold"}) {
        start.accept(style);
    }
    return !start.looks_at("\"") || !text.ends_with('"');
}

bool is_ordinal(std::string_view text) {
    try {
        std::ignore = parse_expression(text);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

class RecordReader {
public:
    RecordReader(std::string_view text, std::string file) : lines_(text), file_(std::move(file)) {}

    Record read() {
        while (lines_.next()) {
            Scanner in(lines_.without_comment());
            if (in.at_end()) {
                continue;
            }
            subject_ = in.mark();
            try {
                with_place([&] { read_line(in); },
                           [&](const TextPlace& known) { return place_of(known, in); });
            } catch (const Undecided& error) {
                throw Undecided(InputError(error.what(), {file_, lines_.number()}).what());
            }
        }
        if (!has_header_) {
            throw InputError("the file is empty: a position file starts with the line 'omegaboard 1'",
                             {file_, 1, 1});
        }
        if (layout_ && !layout_of(record_.position)) {
            throw InputError("a 'layout' line needs a 'tree' line", {file_, layout_line_, 1});
        }
        flush();
        if (record_.moves.empty()) {
            record_.start = record_.position;
        }
        return std::move(record_);
    }

private:
    [[nodiscard]] TextPlace place_of(const TextPlace& known, const Scanner& in) const {
        return {file_, known.line != 0 ? known.line : lines_.number(),
                known.column != 0 ? known.column : in.column(subject_)};
    }

    void warn(const std::string& cause, std::size_t column = 0) {
        record_.warnings.emplace_back(InputError(cause, {file_, lines_.number(), column}).what());
    }

    [[nodiscard]] bool has_comment() const { return lines_.without_comment().size() < lines_.whole().size(); }

    void warn_of_comment(const Scanner& in, const std::string& effect) {
        warn("this '#' starts a comment, " + effect, in.column(lines_.without_comment().size()));
    }

    void read_drawing(Scanner& in) {
        if (has_comment() && ends_in_free_text(in)) {
            warn_of_comment(in, "and so cuts the text short; put the text in double quotes");
        }
        record_.drawing.emplace_back(in.rest(), lines_.number());
        if (!is_utf8(record_.drawing.back().first)) {
            warn(wrong_encoding);
        }
    }

    void read_line(Scanner& in) {
        if (!has_header_) {
            read_header(in);
        } else if (in.accept("move")) {
            read_move(in);
        } else if (in.accept("draw")) {
            read_drawing(in);
        } else {
            // A change in the middle of a game makes a new starting position.
            record_.moves.clear();
            read_change(in);
        }
        in.expect_end();
    }

    void read_change(Scanner& in) {
        if (const auto piece = read_piece(in)) {
            do {
                subject_ = in.mark();
                waiting_.push_back({playable_square(in), *piece});
                if (!in.accept(";")) {
                    in.accept(",");
                }
            } while (!in.at_end());
        } else if (in.accept("rules")) {
            subject_ = in.mark();
            record_.position.rules = parse_rules(lower_case(in.word()));
        } else if (in.accept("turn")) {
            record_.position.turn = read_colour(in);
        } else if (in.accept("tree")) {
            read_tree(in);
        } else if (in.accept("layout")) {
            read_layout(in);
        } else if (in.accept("construction")) {
            read_construction(in);
        } else if (in.accept("pattern")) {
            require_bare_board("pattern");
            subject_ = in.mark();
            record_.position.board = pattern_board(lower_case(in.word()));
        } else if (in.accept("for")) {
            read_family(in);
        } else if (in.accept("ray")) {
            read_ray(in);
        } else if (in.accept("edges")) {
            read_edges(in);
        } else if (in.accept("sweep")) {
            read_sweep(in);
        } else {
            in.expected(
                "one of rules, turn, tree, layout, construction, pattern, for, b, B, r, R, ray, clear, move, "
                "edges, sweep and draw");
        }
    }

    void read_header(Scanner& in) {
        in.expect("omegaboard", "the first line of a position file, 'omegaboard 1'");
        if (in.looks_at("construction")) {
            in.fail("this is a construction, not a position: give it to 'gadget', or to 'generate "
                    "--construction'");
        }
        const std::size_t start = in.mark();
        if (const Integer version = in.integer(); version != format_version) {
            in.fail("this file has format version " + version.to_string() +
                        ", and this omegaboard reads version 1" +
                        (version > format_version ? ": install a newer one" : ""),
                    start);
        }
        has_header_ = true;
    }

    Square playable_square(Scanner& in) const {
        const std::size_t start = in.mark();
        Square square = in.dark_square();
        if (const Window* edges = record_.position.board.edges();
            edges != nullptr && !edges->contains(square)) {
            in.fail(to_string(square) + " is beyond the edge of the board", start);
        }
        return square;
    }

    void require_bare_board(const std::string& keyword) const {
        const Board& board = record_.position.board;
        if (!waiting_.empty() || board.changes() || board.background() || board.edges() != nullptr) {
            throw InputError("a file has at most one 'tree', 'pattern' or 'edges' line, or else 'for' "
                             "blocks, before all pieces and moves, so this '" +
                             keyword + "' line cannot stand here");
        }
    }

    void read_construction(Scanner& in) {
        if (own_ || record_.position.board.background()) {
            throw InputError("a file has at most one 'construction' block, before its 'tree' line");
        }
        in.expect("{", "'{', and the construction on the next lines");
        in.expect_end();
        own_ = read_construction_block(lines_, file_);
    }

    [[nodiscard]] Board laid(const Tree& tree, const Construction& construction) const {
        if (layout_) {
            require_layout_for(tree, *layout_);
        }
        return embed(tree, construction, record_.position.rules, layout_.value_or(LayoutKind::doubling))
            .board;
    }

    /// It may stand before its `tree` line, or directly after.
    void read_layout(Scanner& in) {
        Board& board = record_.position.board;
        if (layout_ || !waiting_.empty() || board.changes()) {
            throw InputError("a file has at most one 'layout' line, before all pieces and moves");
        }
        subject_ = in.mark();
        layout_ = parse_layout(lower_case(in.word()));
        layout_line_ = lines_.number();
        if (const EmbeddedTree* embedded = structure_of(board).embedded_tree()) {
            board = laid(embedded->tree, Construction(embedded->named));
        }
    }

    void read_tree(Scanner& in) {
        require_bare_board("tree");
        subject_ = in.mark();
        const std::string name = lower_case(in.word());
        const Construction construction = own_ && own_->name() == name ? *own_ : Construction::named(name);
        subject_ = in.mark();
        if (in.at_end()) {
            in.expected("an ordinal, or '{' and a tree on the next lines, after the construction's name");
        }
        if (opens_tree_block(Scanner(in).rest())) {
            in.rest();
            const TreeReading block = read_tree_block(lines_, file_);
            append_all(record_.warnings, block.warnings);
            record_.position.board = laid(block.tree, construction);
            return;
        }
        const TextPlace origin{file_, lines_.number(), in.column(subject_)};
        const OrdinalReading reading = read_ordinal(in.rest(), origin);
        append_all(record_.warnings, reading.warnings);
        if (has_comment() && is_ordinal(lines_.whole().substr(subject_))) {
            warn_of_comment(in, "and so cuts the ordinal short; for a natural sum write natural_sum(a, b)");
        }
        record_.position.board = laid(Tree::of(reading.value), construction);
    }

    void read_family(Scanner& in) {
        if (!families_ || !waiting_.empty() || record_.position.board.changes()) {
            require_bare_board("for");
        }
        families_ = read_family_block(in, lines_, families_.get());
        record_.position.board = Board::over(families_);
    }

    void read_edges(Scanner& in) {
        require_bare_board("edges");
        const Window edges{in.square(), in.square()};
        if (!edges.contains(edges.low)) {
            throw InputError("'edges' takes the lower left corner, then the upper right one");
        }
        record_.position.board = Board(edges);
    }

    void read_ray(Scanner& in) {
        const auto piece = read_piece(in);
        if (!piece) {
            in.expected("what the ray is made of: b, B, r, R or clear");
        }
        Progression squares{playable_square(in), {}, endless};
        in.expect("step", "'step' and the offset from one piece to the next");
        subject_ = in.mark();
        squares.step = in.square();
        if (in.accept("count")) {
            const std::size_t start = in.mark();
            squares.count = in.integer();
            if (squares.count->sign() <= 0) {
                in.fail("a count is at least 1", start);
            }
        }
        rays_ += *piece != Piece::none ? 1 : 0;
        check_limit(rays_, max_rays, "a file may have at most {} rays");
        flush();
        record_.position.board.fill(squares, *piece);
    }

    void read_sweep(Scanner& in) {
        subject_ = in.mark();
        const Square from = in.dark_square();
        const auto& background = record_.position.board.background();
        Sweep trail = background ? background->trail(from) : nullptr;
        if (!trail) {
            throw InputError(to_string(from) + " is not a landing square on an infinite main ladder");
        }
        flush();
        push_change(record_.position.board, std::move(trail));
    }

    void read_move(Scanner& in) {
        flush();
        if (record_.moves.empty()) {
            record_.start = record_.position;
        }
        subject_ = in.mark();
        const std::string text = in.blanks_to(subject_) + std::string(in.rest());
        record_.add(parse_move(record_.position, text));
        if (layout_of(record_.position) == LayoutKind::doubling &&
            record_.moves.back().runs.size() >= 2 * std::size_t{slow_offshoot}) {
            warn(std::string(slow_offshoot_note));
        }
    }

    /// Single pieces go in together, as one layer of the board.
    void flush() { record_.position.board.put(std::exchange(waiting_, {})); }

    Lines lines_;
    std::string file_;
    Record record_;
    std::optional<Construction> own_;
    std::optional<LayoutKind> layout_;
    std::size_t layout_line_ = 0;
    std::shared_ptr<const IndexedFamilies> families_;
    std::vector<Placement> waiting_;
    /// The offset in the line to blame for an error that names no column.
    std::size_t subject_ = 0;
    std::size_t rays_ = 0;
    bool has_header_ = false;
};

} // namespace

Record parse_record(std::string_view text, const std::string& file) {
    return read_decoded(text, file, [&](std::string_view plain) { return RecordReader(plain, file).read(); });
}

} // namespace omegaboard
