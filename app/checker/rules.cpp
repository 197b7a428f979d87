#include "rules.hpp"

#include <algorithm>
#include <cstdlib>

namespace checker {
namespace {

/// The direction from one square to another, or 0,0 if they share no diagonal.
Square direction_of(Square from, Square to) {
    const Square way = to - from;
    const Number length = std::abs(way.x);
    return length == 0 || length != std::abs(way.y) ? Square{} : Square{way.x / length, way.y / length};
}

Piece piece_at(const Pieces& pieces, Square square) {
    const auto found = pieces.find(square);
    return found == pieces.end() ? empty : found->second;
}

} // namespace

void Move::extend(Square square) {
    const std::size_t count = corners.size();
    if (count >= 2 && direction_of(corners.back(), square) != Square{} &&
        direction_of(corners[count - 2], corners.back()) == direction_of(corners.back(), square)) {
        corners.pop_back();
    }
    corners.push_back(square);
}

std::string to_string(Square square) { return std::to_string(square.x) + "," + std::to_string(square.y); }

std::string to_string(const Move& move) {
    std::string text;
    for (const Square corner : move.corners) {
        text += (text.empty() ? "" : move.is_jump ? " x " : " to ") + to_string(corner);
    }
    return move.exit == 0 ? text : text + " exit " + std::to_string(move.exit);
}

Squares Exit::mouth() const {
    const Square side{heading.x, -heading.y};
    Squares squares;
    for (const Square middle : {port, rung(), rung() + heading}) {
        squares.insert({middle - side, middle, middle + side});
    }
    return squares;
}

Board::Board(const Pieces& pieces, Rules rules, std::vector<Exit> exits)
    : rules_(rules), exits_(std::move(exits)), first_(pieces) {
    for (const auto& [square, piece] : pieces) {
        set(square, piece);
    }
}

Piece Board::at(Square square) const { return piece_at(pieces_, square); }

void Board::set(Square square, Piece piece) {
    pieces_.erase(square);
    black_.erase(square);
    loose_.erase(square);
    if (piece != empty) {
        pieces_[square] = piece;
    }
    if (belongs_to(piece, Side::black)) {
        black_.insert(square);
    }
    // Whether a piece is loose depends on the squares up to two steps along its diagonals.
    const auto review = [&](Square near) {
        const auto stirs = [&](Square d) {
            return can_step(near, d) || can_jump(near, d) || can_jump(near - d, d);
        };
        if (black_.contains(near) && std::any_of(directions.begin(), directions.end(), stirs)) {
            loose_.insert(near);
        } else {
            loose_.erase(near);
        }
    };
    review(square);
    for (const Square direction : directions) {
        review(square + direction);
        review(square + direction * 2);
    }
}

void Board::put(Square square, Piece piece) {
    history_.emplace_back(square, at(square));
    set(square, piece);
}

void Board::undo(std::size_t mark) {
    for (; history_.size() > mark; history_.pop_back()) {
        set(history_.back().first, history_.back().second);
    }
}

Pieces Board::changes() const {
    Pieces changed;
    for (const auto& [square, before] : history_) {
        if (at(square) != piece_at(first_, square)) {
            changed[square] = at(square);
        }
    }
    return changed;
}

bool Board::can_step(Square from, Square direction) const {
    return at(from) != empty && may_head(at(from), direction) && at(from + direction) == empty;
}

bool Board::can_jump(Square from, Square direction) const {
    const Piece piece = at(from);
    const Side enemy = belongs_to(piece, Side::red) ? Side::black : Side::red;
    return piece != empty && may_head(piece, direction) && belongs_to(at(from + direction), enemy) &&
           at(from + direction * 2) == empty;
}

bool Board::can_jump(Square from) const {
    return std::any_of(directions.begin(), directions.end(), [&](Square d) { return can_jump(from, d); });
}

Squares Board::pieces_that_can_jump(Side side) const {
    Squares found;
    for (const Square square : loose_) {
        for (const Square direction : directions) {
            const Square from = side == Side::black ? square : square - direction;
            if (can_jump(from, direction)) {
                found.insert(from);
            }
        }
    }
    return found;
}

/// One jump. The captured piece leaves at once.
void Board::jump(Square from, Square direction) {
    for (const Exit& exit : exits_) {
        // Beyond the rung the real ladder goes on, and this board does not.
        if (from + direction == exit.rung()) {
            throw Rejection("Black can jump the rung on " + to_string(exit.rung()) + " of a disturbed exit");
        }
    }
    const Piece piece = at(from);
    put(from, empty);
    put(from + direction, empty);
    put(from + direction * 2, piece);
}

/// The exit on whose port Black's kind of runner has just landed, if its mouth is as it was laid; or 0.
Number Board::exit_reached(Square square, Square direction) const {
    for (std::size_t i = 0; i < exits_.size(); ++i) {
        if (exits_[i].port == square && exits_[i].heading == direction &&
            at(square) == piece_at(first_, {})) {
            const Squares mouth = exits_[i].mouth();
            const auto as_laid = [&](Square s) { return s == square || at(s) == piece_at(first_, s); };
            return std::all_of(mouth.begin(), mouth.end(), as_laid) ? static_cast<Number>(i) + 1 : 0;
        }
    }
    return 0;
}

Squares Board::play(Side side, const Move& move) {
    const auto demand = [&](bool holds, const std::string& otherwise) {
        if (!holds) {
            throw Rejection(name(side) + "'s move " + quoted(to_string(move)) + " is illegal: " + otherwise);
        }
    };
    Square here = move.corners.front();
    const Piece piece = at(here);
    demand(belongs_to(piece, side), name(side) + " has no piece on " + to_string(here));
    Squares crossed{here};
    Number exit = 0;
    for (std::size_t i = 1; i < move.corners.size(); ++i) {
        const Square target = move.corners[i];
        const Square direction = direction_of(here, target);
        demand(direction != Square{}, "it does not follow a diagonal");
        demand(may_head(piece, direction), "a pawn cannot go backward");
        if (!move.is_jump) {
            demand(move.corners.size() == 2 && target == here + direction, "a step goes one square");
            demand(at(target) == empty, to_string(target) + " is occupied");
            demand(may_step(side), "a jump is due");
            put(here, empty);
            put(here = target, piece);
            crossed.insert(target);
        }
        while (here != target) {
            demand(exit == 0, "it goes on past an exit");
            demand(target != here + direction, "a jump goes two squares");
            demand(belongs_to(at(here + direction), opponent(side)),
                   "there is nothing to capture on " + to_string(here + direction));
            demand(at(here + direction * 2) == empty, to_string(here + direction * 2) + " is occupied");
            jump(here, direction);
            crossed.insert({here + direction, here + direction * 2});
            here = here + direction * 2;
            exit = exit_reached(here, direction);
        }
    }
    if (move.exit != 0) {
        demand(move.exit == exit, "it does not end on that exit, untouched");
        put(here, empty);
    } else if (move.is_jump && rules_.must_go_on) {
        demand(!can_jump(here), "the piece must jump on");
    }
    return crossed;
}

void Board::for_each_jump(Square from, const std::function<void(const Move&)>& visit) {
    struct Landing {
        Square square;
        std::size_t mark_before = 0;
        std::size_t directions_tried = 0;
    };
    std::vector<Landing> path{{from, mark()}};
    const auto report = [&](Number exit) {
        Move move{{}, true, exit};
        for (const Landing& landing : path) {
            move.extend(landing.square);
        }
        visit(move);
    };
    while (!path.empty()) {
        const Landing last = path.back();
        if (last.directions_tried == directions.size()) {
            undo(last.mark_before);
            path.pop_back();
            continue;
        }
        const Square direction = directions.at(path.back().directions_tried++);
        if (!can_jump(last.square, direction)) {
            continue;
        }
        const Square here = last.square + direction * 2;
        path.push_back({here, mark()});
        jump(last.square, direction);
        if (!rules_.must_go_on || !can_jump(here)) {
            report(0);
        }
        if (const Number exit = exit_reached(here, direction)) {
            report(exit);
            path.back().directions_tried = directions.size();
        }
    }
}

std::vector<Move> Board::steps(Side side) const {
    std::vector<Move> moves;
    const auto add = [&](Square from) {
        for (const Square direction : directions) {
            if (belongs_to(at(from), side) && can_step(from, direction)) {
                moves.push_back({{from, from + direction}});
            }
        }
    };
    if (side == Side::black) {
        std::for_each(loose_.begin(), loose_.end(), add);
    } else {
        std::for_each(pieces_.begin(), pieces_.end(), [&](const auto& placed) { add(placed.first); });
    }
    return moves;
}

} // namespace checker
