#include <omegaboard/draughts/board/census.hpp>
#include <omegaboard/draughts/moves/jumper.hpp>
#include <omegaboard/draughts/search/escape.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/play/players.hpp>
#include <omegaboard/values/strategies/book.hpp>
#include <omegaboard/values/strategies/rule_moves.hpp>

#include <algorithm>
#include <span>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_fingerprinted_pieces = 200;
/// A rule is tried at so many pieces of each row or ray.
constexpr std::size_t max_members = 1'000;

/// Adds the squares that a move passes. Of a long or endless one, some that are in no gadget's zone.
void add_path(const Move& move, std::set<Square>& read) {
    constexpr int longest = 1'000;
    Square square = move.from;
    read.insert({square, move.to()});
    for (const Run& run : move.runs) {
        for (int steps = 1; steps < longest && steps <= run.jumps * 2; ++steps) {
            read.insert(square + offset(run.direction, steps));
        }
        square = square + offset(run.direction, run.jumps * 2);
    }
    if (move.is_infinite()) {
        read.insert(square + offset(Direction::north_east, longest));
    }
}

} // namespace

std::optional<Fingerprint> fingerprint(const Position& position) {
    const Board& board = position.board;
    auto pieces = board.background() ? std::nullopt : pieces_of(board, Colour::red, max_fingerprinted_pieces);
    const auto black = pieces ? pieces_of(board, Colour::black, max_fingerprinted_pieces) : std::nullopt;
    if (!black) {
        return std::nullopt;
    }
    pieces->insert(pieces->end(), black->begin(), black->end());
    std::sort(pieces->begin(), pieces->end(),
              [](const Placement& a, const Placement& b) { return a.square < b.square; });
    Fingerprint print{std::string(name(position.turn)),
                      board.edges() != nullptr || pieces->empty() ? Square{} : pieces->front().square};
    for (const auto& [square, piece] : *pieces) {
        print.text += letter(piece) + to_string(square - print.origin);
    }
    return print;
}

bool is_place(const Blueprint& blueprint, const Gadget* gadget, StrategyRule::Place place) {
    if (place == StrategyRule::Place::choice) {
        return gadget != nullptr && gadget->is_choice();
    }
    const Gadget& wanted =
        place == StrategyRule::Place::fork ? blueprint.own_fork() : blueprint.resting_gadget();
    return gadget != nullptr && gadget->name == wanted.name && gadget->pieces == wanted.pieces;
}

bool is_place(const Board& board, const Square& square, StrategyRule::Place place) {
    const Structure& structure = structure_of(board);
    const auto gadget = structure.centred_on(square);
    return gadget && is_place(*structure.embedded_tree()->blueprint, gadget->site->gadget, place);
}

std::optional<Move> apply_rule(const StrategyRule& rule, const Position& position, const ValueLimits& limits,
                               const std::function<bool(const Square&)>& is_at, std::set<Square>& read) {
    switch (rule.kind) {
    case StrategyRule::Kind::finish: return move_that_finishes(position);
    case StrategyRule::Kind::capture: return least_capture(position);
    case StrategyRule::Kind::search: return best_known_move(position, limits);
    case StrategyRule::Kind::choose: return capture_for_less(position);
    case StrategyRule::Kind::branch: return move_along_a_branch(position);
    case StrategyRule::Kind::move: break;
    }
    const PieceList in_play = list_pieces(loose_pieces(position.board), max_members);
    for (const Square& origin : std::span(in_play.squares).first(in_play.lowest)) {
        const auto matches = [&](const Placement& wanted) {
            read.insert(origin + wanted.square);
            return position.board.at(origin + wanted.square) == wanted.piece;
        };
        if ((rule.place == StrategyRule::Place::anywhere || is_at(origin)) &&
            std::ranges::all_of(rule.pattern, matches)) {
            Move move = shifted(rule.move, origin);
            add_path(move, read);
            if (is_legal(position, move)) {
                return move;
            }
        }
    }
    if (!in_play.complete) {
        throw Undecided(
            "a rule cannot be tried at every black piece in play, since they cannot all be listed");
    }
    return std::nullopt;
}

Book::Book(const Position& start, const Strategy& strategy) : strategy_(strategy) {
    std::vector<std::pair<std::size_t, Position>> path{{0, start}};
    for (const StrategyLine& line : strategy.lines) {
        try {
            if (line.shared >= path.size()) {
                throw InputError("the line before has fewer than " + std::to_string(line.shared) + " moves");
            }
            path.resize(line.shared + 1);
            for (const Move& move : line.moves) {
                const auto& [node, position] = path.back();
                Position next = play(position, move);
                path.emplace_back(add(node, position, move), std::move(next));
            }
        } catch (const InputError& error) {
            throw InputError(error.cause(), line.place);
        }
    }
}

std::size_t Book::add(std::size_t node, const Position& position, const Move& move) {
    for (const auto& [known, next] : nodes_[node]) {
        if (known == move) {
            return next;
        }
    }
    const auto disagree = [&](const Move& earlier) {
        throw InputError("this line plays " + to_string(move) + " where an earlier one plays " +
                         to_string(earlier) + ": a strategy has one move for each position");
    };
    if (position.turn == strategy_.player && !nodes_[node].empty()) {
        disagree(nodes_[node].front().first);
    }
    if (position.turn == strategy_.player && strategy_.is_positional) {
        const auto print = fingerprint(position);
        if (!print) {
            throw InputError("'positional' needs a board without a tree, and with at most " +
                             std::to_string(max_fingerprinted_pieces) + " pieces of each colour");
        }
        const auto entry = table_.try_emplace(print->text, shifted(move, Square{} - print->origin)).first;
        if (shifted(entry->second, print->origin) != move) {
            disagree(shifted(entry->second, print->origin));
        }
    }
    nodes_[node].emplace_back(move, nodes_.size());
    nodes_.emplace_back();
    return nodes_.size() - 1;
}

Book::Mark Book::marked(std::size_t node) const {
    return strategy_.is_positional || nodes_[node].empty() ? std::nullopt : Mark(node);
}

Book::Mark Book::after(Mark mark, const Move& move) const {
    for (std::size_t index = 0; mark && index < nodes_[*mark].size(); ++index) {
        if (nodes_[*mark][index].first == move) {
            return marked(nodes_[*mark][index].second);
        }
    }
    return std::nullopt;
}

std::vector<Move> Book::continuations(Mark mark) const {
    return mark ? mapped(nodes_[*mark], [](const auto& next) { return next.first; }) : std::vector<Move>{};
}

Book::Answer Book::consult(const Position& position, Mark mark, const ValueLimits& limits) const {
    Doubt doubt = Doubt::none;
    if (strategy_.escapes && position.board.edges() == nullptr) {
        if (auto escape = step_that_escapes(position)) {
            return {std::move(escape)};
        }
        doubt = pieces_of(position.board, position.turn, max_runners) ? doubt : Doubt::escape;
    }
    if (mark) {
        return {nodes_[*mark].front().first, doubt};
    }
    if (const auto print = table_.empty() ? std::nullopt : fingerprint(position)) {
        if (const auto entry = table_.find(print->text); entry != table_.end()) {
            return {shifted(entry->second, print->origin), doubt};
        }
    }
    std::set<Square> read;
    for (const StrategyRule& rule : strategy_.rules) {
        const auto is_at = [&](const Square& square) { return is_place(position.board, square, rule.place); };
        doubt = std::max(doubt, rule.kind == StrategyRule::Kind::search ? Doubt::search : Doubt::none);
        if (auto move = apply_rule(rule, position, limits, is_at, read)) {
            return {std::move(move), doubt};
        }
    }
    return {std::nullopt, doubt};
}

bool Book::is_memoryless() const {
    const auto searches = [](const StrategyRule& rule) { return rule.kind == StrategyRule::Kind::search; };
    return !strategy_.function && std::ranges::none_of(strategy_.rules, searches);
}

} // namespace omegaboard::detail
