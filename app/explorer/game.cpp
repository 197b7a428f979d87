#include <omegaboard/app/explorer/game.hpp>

#include <omegaboard/app/record_text.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/framing.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/trees/families/offshoots.hpp>
#include <omegaboard/trees/structure/structure.hpp>
#include <omegaboard/values/play/game_moves.hpp>
#include <omegaboard/values/play/sampling.hpp>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <deque>

namespace omegaboard::app::explorer {
namespace {

constexpr std::size_t kept_games = 6;
constexpr std::size_t moves_searched = 400;
/// A path is drawn by its first and last turns. Distances grow so fast that those between are too small to
/// see.
constexpr std::size_t turns_at_an_end = 60;
constexpr int children_shown = 5;
constexpr std::size_t levels_shown = 3;

std::string unicode(const Ordinal& ordinal) { return to_string(ordinal, Notation::unicode); }

/// A node's label: its value, "none", or a lower bound.
std::string label_of(const Tree& node) {
    const TreeValue value = node.value();
    return value.is_none ? "none" : (value.exact() ? "" : "≥ ") + unicode(value.at_least);
}

/// Marks a node, or a level of a node's children, at which Red chooses.
Json marked(Json json, const Tree& node) {
    if (node.is_red()) {
        json["red"] = true;
    }
    return json;
}

Game game_from(const std::string& start) {
    const Record record = parse_record(start);
    return {.start = start,
            .positions = {record.position},
            .drawing = record.drawing,
            .warnings = record.warnings};
}

/// A node of the position's tree is known by the offshoot that leads to it.
using Node = detail::Stage;

/// A game may start in the middle of the tree, with Black's piece in some gadget.
std::optional<Node> first_node(const detail::EmbeddedTree& embedded, const Position& position) {
    const Square focus = detail::diagram::focus_of(position, std::nullopt);
    if (focus == Square{}) {
        return Node{embedded.tree};
    }
    const detail::Structure& structure = detail::structure_of(position.board);
    for (const detail::Site& site : structure.sites_in({focus, focus})) {
        const detail::Span copies = site->copies_in(detail::Region::of(structure.point(focus)));
        if (site->gadget != nullptr && !copies.empty()) {
            return embedded.offshoot_of({site, *copies.low});
        }
    }
    return std::nullopt;
}

/// A node's first children, and the one that play has entered.
Json describe_level(const Node& parent, const Node* entered) {
    const Count count = parent.node.child_count();
    const Integer shown = *detail::least(count, children_shown);
    Json children = Json::array();
    const auto add = [&](const Integer& number) {
        const Tree child = parent.node.child(number);
        children.push_back(marked(Json::object({{"number", number.to_string()},
                                                {"rank", label_of(child)},
                                                {"entered", entered != nullptr && entered->index == number}}),
                                  child));
    };
    for (Integer number = 0; number < shown; ++number) {
        add(number);
    }
    if (entered != nullptr && entered->index >= shown) {
        add(entered->index);
    }
    return marked(Json::object({{"children", std::move(children)}, {"more", count != Count(shown)}}),
                  parent.node);
}

Json describe_tree(const Game& game) {
    const detail::Structure& structure = detail::structure_of(game.position().board);
    const detail::EmbeddedTree* embedded = structure.embedded_tree();
    if (embedded == nullptr) {
        return {};
    }
    std::vector<Node> way;
    std::optional<Node> node = first_node(*embedded, game.positions.front());
    for (std::size_t index = 0; index < game.moves.size(); ++index) {
        if (const Move& move = game.moves[index]; game.positions[index].turn == Colour::black) {
            const auto gadget = move.is_infinite() ? std::nullopt : structure.centred_on(move.to());
            auto next = gadget ? embedded->offshoot_of(*gadget) : std::nullopt;
            if (node && next && next->depth == node->depth + 1) {
                way.push_back(*node);
            } else {
                way.clear();
            }
            node = std::move(next);
        } else if (const auto option = detail::option_of(game.positions[index], move);
                   option && node && node->node.is_red()) {
            way.push_back(*node);
            node = Node{node->node.child(*option), *option, node->depth + 1};
        }
    }
    if (!node) {
        return Json::object({{"top", Json()}, {"depth", "0"}, {"levels", Json::array()}});
    }
    way.push_back(*node);
    const std::size_t first = way.size() - std::min(way.size(), levels_shown);
    Json levels = Json::array();
    for (std::size_t index = first; index < way.size(); ++index) {
        levels.push_back(describe_level(way[index], index + 1 < way.size() ? &way[index + 1] : nullptr));
    }
    return Json::object({{"top", label_of(way[first].node)},
                         {"depth", way[first].depth.to_string()},
                         {"levels", std::move(levels)}});
}

Json describe_move(const Position& before, const Move& move) {
    Json path = Json::array({to_json(move.from)});
    const std::vector<Square> corners = move.corners();
    Integer captures;
    for (std::size_t index = 0; index < move.runs.size(); ++index) {
        captures += move.runs[index].jumps;
        if (index < turns_at_an_end || index + turns_at_an_end >= move.runs.size()) {
            path.push_back(to_json(corners[index]));
        }
    }
    if (move.step || move.skip) {
        path.push_back(to_json(move.to()));
    }
    return Json::object({{"piece", std::string(1, letter(before.board.at(move.from)))},
                         {"path", std::move(path)},
                         {"captures", captures.to_string()},
                         {"endless", move.is_infinite()}});
}

} // namespace

std::optional<Move> Game::last_move() const {
    return moves.empty() ? std::nullopt : std::optional(moves.back());
}

void Game::add(const std::string& name, const Move& move) {
    detail::check_limit(moves.size() + 1, max_game_moves, "a game in the explorer has at most {} moves");
    positions.push_back(play(position(), move));
    moves.push_back(move);
    names.push_back(name);
}

void Game::keep_moves(std::size_t count) {
    names.resize(count);
    moves.resize(count);
    positions.resize(count + 1);
}

std::string Game::text() const {
    std::string file = start + (start.ends_with('\n') ? "" : "\n");
    for (const std::string& name : names) {
        file += "move " + name + '\n';
    }
    return file;
}

std::string Game::position_text() const {
    return moves.empty() ? text() : with_comments_of(start, {position(), {}, position(), drawing});
}

Game replay(const std::string& start, const std::vector<std::string>& names) {
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const Game>> recent;
    std::shared_ptr<const Game> nearest;
    std::size_t shared = 0;
    {
        const std::lock_guard lock(mutex);
        for (const auto& known : recent) {
            const auto same = static_cast<std::size_t>(
                std::mismatch(names.begin(), names.end(), known->names.begin(), known->names.end()).first -
                names.begin());
            if (known->start == start && (!nearest || same > shared)) {
                nearest = known;
                shared = same;
            }
        }
    }
    Game game = nearest ? *nearest : game_from(start);
    game.keep_moves(shared);
    for (std::size_t index = shared; index < names.size(); ++index) {
        game.add(names[index], parse_move(game.position(), names[index]));
    }
    if (!nearest || shared < names.size()) {
        const std::lock_guard lock(mutex);
        recent.push_front(std::make_shared<const Game>(game));
        recent.resize(std::min(recent.size(), kept_games));
    }
    return game;
}

namespace {

std::optional<Choice> offshoot_choice(const Position& position, const Integer& number) {
    const auto move = detail::try_offshoot(position, number);
    return move ? std::optional(Choice{*move, "offshoot " + number.to_string(), number}) : std::nullopt;
}

std::optional<Choice> offshoot_to(const Position& position, const Square& square) {
    const auto number = detail::offshoot_towards(position, square);
    auto choice = number ? offshoot_choice(position, *number) : std::nullopt;
    return choice && choice->move.to() == square ? choice : std::nullopt;
}

} // namespace

Choice named(const Position& position, const Move& move) {
    const auto choice = move.skip ? std::nullopt : offshoot_to(position, move.to());
    return choice && choice->move == move ? *choice : Choice{move, move_text(position, move)};
}

Choices choices_of(const Position& position, std::size_t offshoots, std::size_t others) {
    Choices choices;
    for (std::size_t number = 0; number < offshoots; ++number) {
        if (auto choice = offshoot_choice(position, number)) {
            choices.list.push_back(std::move(*choice));
        }
    }
    const bool has_offshoots = !choices.list.empty();
    const std::size_t most = has_offshoots ? choices.list.size() + others : std::max(offshoots, others);
    MoveList legal = legal_moves(position, offshoots + others + 2);
    std::ranges::stable_partition(legal.moves, std::mem_fn(&Move::is_infinite));
    choices.complete = legal.complete;
    for (const Move& move : legal.moves) {
        if (std::ranges::any_of(choices.list, [&](const Choice& known) { return known.move == move; })) {
            continue;
        }
        // Beside the offshoots, one infinite jump and some short moves say all that a reader can take in.
        const bool is_plain = move.is_infinite() ? &move == &legal.moves.front() : move.runs.size() <= 2;
        if (Choice choice = named(position, move);
            choices.list.size() < most && (!has_offshoots || (is_plain && !choice.offshoot))) {
            choices.list.push_back(std::move(choice));
        } else {
            choices.complete = false;
        }
    }
    return choices;
}

Move move_to(const Position& position, const std::optional<Square>& from, const Square& to) {
    const auto fits = [&](const Move& move) {
        return !move.is_infinite() && move.to() == to && (!from || move.from == *from);
    };
    if (const auto choice = offshoot_to(position, to); choice && fits(choice->move)) {
        return choice->move;
    }
    if (from && detail::distance(*from, to) == 1) {
        return parse_move(to_string(*from) + " to " + to_string(to));
    }
    const std::vector<Move> moves = legal_moves(position, moves_searched).moves;
    if (const auto found = std::ranges::find_if(moves, fits); found != moves.end()) {
        return *found;
    }
    if (from && abs(from->x - to.x) == abs(from->y - to.y)) {
        return parse_move(to_string(*from) + " x " + to_string(to));
    }
    throw InputError("no move of " + std::string(name(position.turn)) + "'s was found that ends on " +
                     to_string(to));
}

Json to_json(const Square& square) { return Json::array({square.x.to_string(), square.y.to_string()}); }

Json to_json(const Window& window) { return Json::array({to_json(window.low), to_json(window.high)}); }

Json describe(const Game& game, const Choices& choices) {
    const Position& position = game.position();
    const Json list = detail::mapped(choices.list, [&](const Choice& choice) {
        Json json = Json::object({{"name", choice.name},
                                  {"offshoot", choice.offshoot ? Json(choice.offshoot->to_string()) : Json()},
                                  {"from", to_json(choice.move.from)},
                                  {"to", choice.move.is_infinite() ? Json() : to_json(choice.move.to())}});
        if (const auto option = detail::option_of(position, choice.move)) {
            json["option"] = *option;
        }
        return json;
    });
    const auto construction = construction_of(position);
    const auto last = game.last_move();
    return Json::object(
        {{"turn", std::string(name(position.turn))},
         {"firstTurn", std::string(name(game.positions.front().turn))},
         {"rules", std::string(name(position.rules))},
         {"construction", construction ? Json(construction->name()) : Json()},
         {"credit", construction ? Json(credit_of(position)) : Json()},
         {"foreignRules", construction && !construction->is_meant_for(position.rules)},
         {"edges", position.board.edges() != nullptr ? to_json(*position.board.edges()) : Json()},
         {"over", choices.complete && choices.list.empty()},
         {"choices", list},
         {"complete", choices.complete},
         {"focus", to_json(detail::diagram::focus_of(position, last))},
         {"frame", to_json(detail::diagram::choose_frame(position, last, {}).window)},
         {"last", last ? describe_move(game.positions[game.moves.size() - 1], *last) : Json()},
         {"tree", describe_tree(game)}});
}

Json describe(const Value& value) {
    const char* kind = value.exact()   ? (value.at_least.is_finite() ? "finite" : "infinite")
                       : value.is_none ? "none"
                                       : "bounds";
    return Json::object({{"kind", kind},
                         {"atLeast", unicode(value.at_least)},
                         {"atMost", value.at_most ? Json(unicode(*value.at_most)) : Json()},
                         {"limit", value.exact() && value.at_least.is_limit()},
                         {"reason", value.reason}});
}

} // namespace omegaboard::app::explorer
