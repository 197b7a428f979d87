#include <omegaboard/draughts/board/layer.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

void require_playable(const Board& board, const Square& square) {
    if (!square.is_dark()) {
        throw InputError(to_string(square) + " is a light square: x + y must be even");
    }
    if (board.edges() != nullptr && !board.edges()->contains(square)) {
        throw InputError(to_string(square) + " is beyond the edge of the board");
    }
}

bool by_square(const Placement& a, const Placement& b) { return a.square < b.square; }

} // namespace

Board Board::over(std::shared_ptr<const detail::Background> background) {
    Board board;
    board.background_ = std::move(background);
    return board;
}

Board::Board(const Window& edges) : edges_(std::make_shared<const Window>(edges)) {}

Piece Board::at(const Square& square) const {
    if (const Layer* layer = covering_layer(*this, square)) {
        return *layer->at(square);
    }
    return background_ && square.is_dark() ? background_->at(square) : Piece::none;
}

void Board::put(const Square& square, Piece piece) { put({{square, piece}}); }

void Board::put(std::vector<Placement> placements) {
    if (placements.empty()) {
        return;
    }
    for (const Placement& placement : placements) {
        require_playable(*this, placement.square);
    }
    // Reversed, so that of two placements on one square the later is the one that stays.
    std::ranges::reverse(placements);
    std::ranges::stable_sort(placements, by_square);
    const auto same_square = [](const Placement& a, const Placement& b) { return a.square == b.square; };
    placements.erase(std::unique(placements.begin(), placements.end(), same_square), placements.end());
    push_change(*this, std::move(placements));
}

void Board::fill(const Progression& squares, Piece piece) {
    if (squares.step == Square{} || !squares.step.is_dark()) {
        throw InputError("a step of " + to_string(squares.step) + " does not lead to another dark square");
    }
    if (squares.count && squares.count->sign() <= 0) {
        return;
    }
    require_playable(*this, squares.first);
    if (edges_ && !squares.count) {
        throw InputError("a ray does not fit on a board with edges");
    }
    require_playable(*this, squares[squares.count.value_or(1) - 1]);
    push_change(*this, Fill{squares, piece});
}

void Board::for_each(const Window& window, const PieceVisitor& visit) const {
    const Region region = Region::of(window);
    const Layer* source = nullptr;
    const PieceVisitor visit_if_on_top = [&](const Square& square, Piece piece) {
        Budget::check();
        if (piece != Piece::none && (source == top_.get() || covering_layer(*this, square) == source)) {
            visit(square, piece);
        }
    };
    if (background_) {
        background_->for_each(window, visit_if_on_top);
    }
    any_layer(*this, region, [&](const Layer& layer) {
        source = &layer;
        if (const auto* squares = std::get_if<Squares>(&layer.change)) {
            for_each_in(*squares, region, visit_if_on_top);
        } else if (const auto* fill = std::get_if<Fill>(&layer.change); fill && fill->piece != Piece::none) {
            for (const Integer& index : region.members(fill->squares)) {
                visit_if_on_top(fill->squares[index], fill->piece);
            }
        }
        return false;
    });
}

std::vector<Placement> Board::pieces(const Window& window) const {
    std::vector<Placement> found;
    for_each(window, [&](const Square& square, Piece piece) {
        detail::check_limit(found.size() + 1, max_listed_pieces, "the window holds more than {} pieces");
        found.push_back({square, piece});
    });
    if (!std::ranges::is_sorted(found, by_square)) {
        std::ranges::sort(found, by_square);
    }
    return found;
}

std::optional<std::vector<Placement>> Board::pieces() const {
    // The usual large board is one list, which is sorted already.
    const auto* only = top_ && !top_->below && !background_ ? std::get_if<Squares>(&top_->change) : nullptr;
    if (only != nullptr && only->size() <= max_listed_pieces) {
        Squares found = *only;
        std::erase_if(found, [](const Placement& placed) { return placed.piece == Piece::none; });
        return found;
    }
    Region hull = background_ ? background_->region() : Region::of(Square{});
    Integer listed = 0;
    for (const Layer* layer = top_.get(); layer != nullptr; layer = layer->below.get()) {
        const auto* fill = std::get_if<Fill>(&layer->change);
        if (fill != nullptr && fill->piece != Piece::none) {
            listed += fill->squares.count.value_or(0);
            hull = hull.hull(layer->region);
        } else if (std::holds_alternative<Squares>(layer->change)) {
            hull = hull.hull(layer->region);
        }
    }
    const auto window = hull.window();
    // A background that is longer than the limit has more pieces than that, as its ladders have no gaps.
    const auto laid = background_ ? background_->region().window() : std::nullopt;
    if (!window || listed > max_listed_pieces ||
        (laid && distance(laid->low, laid->high) > max_listed_pieces / 4)) {
        return std::nullopt;
    }
    try {
        return pieces(*window);
    } catch (const LimitError&) {
        return std::nullopt;
    }
}

} // namespace omegaboard
