#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/ranks/node.hpp>
#include <omegaboard/values/evaluation/construction_theory.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

/// A defence is tried again for a better bound at most so many times.
constexpr int max_defences = 6;
constexpr int max_jumps_to_an_entrance = 64;
constexpr int max_distance_looked_back = 128;
constexpr int max_ranks_asked = 1'024;
/// Where a tree has only bounds, each costs a search.
constexpr int max_bounds_asked = 16;

Value as_value(const TreeValue& value) {
    return {.at_least = value.is_none ? 0 : value.at_least,
            .at_most = value.at_most,
            .is_none = value.is_none,
            .rests_on_claims = value.rests_on_claims};
}

Value one_more(TreeValue value) {
    value.at_least += 1;
    value.at_most = value.at_most ? std::optional(*value.at_most + 1) : std::nullopt;
    return as_value(value);
}

Value with_claims(Value value, bool rests_on_claims) {
    value.rests_on_claims = value.rests_on_claims || rests_on_claims;
    return value;
}

bool has_one_black_piece(const Board& board, const Layout& layout) {
    const auto& top = board.changes();
    if (layout.blueprint().has_captives() || (top && top->has_black_fills)) {
        return false;
    }
    std::vector<Square> others = black_singles(board);
    std::erase(others, Square{});
    return others.size() + (belongs_to(board.at({}), Colour::black) ? 1 : 0) <= 1;
}

} // namespace

ConstructionTheory::ConstructionTheory(const Position& position, const ValueLimits& limits)
    : Theory(limits), layout_(structure_of(position.board).embedded_tree()->layout->shared_from_this()),
      lemmas_(lemmas_of(*layout_->embedded_tree(), position.rules)), ground_(lemmas_->ground),
      zones_(*layout_, *lemmas_), black_is_alone_(has_one_black_piece(position.board, *layout_)) {
    // In a game, each value of the tree's says for itself whether it is a claim.
    const bool is_game = layout_->embedded_tree()->is_game;
    if (is_game || layout_->tree().node().has_claimed_ranks()) {
        Ground claimed = *ground_;
        claimed.evidence.push_back(
            {Evidence::Kind::sample, "assumption: the tree has the ranks that its author claims"});
        claimed_ground_ = std::make_shared<const Ground>(std::move(claimed));
        ground_ = is_game ? ground_ : claimed_ground_;
    }
}

Value ConstructionTheory::by_the_tree(const Value& bounds, const std::string& text) const {
    const auto& ground = bounds.rests_on_claims && claimed_ground_ ? claimed_ground_ : ground_;
    return derived(bounds, {Step::Kind::lemma, text, {ground}});
}

Value rank_ahead(const Blueprint& blueprint, const Stage& stage) {
    const Tree& node = stage.node;
    if (stage.is_offshoot) {
        return one_more(node.value());
    }
    // Where Black rests on forks, every child, or a better one, is still to come.
    Value tail = as_value(node.tail_value(blueprint.rests_on_forks() ? 0 : stage.index));
    if (!stage.end) {
        return tail;
    }
    if (const TreeValue later = node.tail_value(*stage.end);
        tail.is_known() && later.at_most && (tail.is_none || *later.at_most < tail.at_least)) {
        return with_claims(tail, later.rests_on_claims);
    }
    // Finitely many children lie ahead. Those of an ordinal increase, and of others only the last few are
    // asked.
    const bool increase = node.node().ordinal().has_value();
    const int asked = increase ? 1 : tail.is_known() ? max_ranks_asked : max_bounds_asked;
    const Integer first = std::max(stage.index, *stage.end - asked);
    Value best = exactly(0);
    for (const Integer& child : Span{first, *stage.end - 1}) {
        const Value own = one_more(node.child(child).value());
        if (own.is_none) {
            return own;
        }
        best.at_least = std::max(best.at_least, own.at_least);
        best.at_most = best.at_most && own.at_most ? std::max(best.at_most, own.at_most) : std::nullopt;
        best = with_claims(best, own.rests_on_claims);
    }
    if (!increase && first != stage.index) {
        best.at_most = tail.at_most;
        best = with_claims(best, tail.rests_on_claims);
    }
    return best;
}

std::optional<Entrance> ConstructionTheory::entrance_of(const Jumper& jumper) const {
    if (!jumper.heading() || jumper.piece() != layout_->blueprint().runner() || layout_->tree().is_leaf()) {
        return std::nullopt;
    }
    auto entrance = layout_->entrance(jumper.square(), *jumper.heading());
    return entrance && entrance->site->gadget != &layout_->blueprint().start ? entrance : std::nullopt;
}

Theory::Outlook ConstructionTheory::ahead_of(const Jumper& jumper) {
    const std::optional<Entrance> entrance = entrance_of(jumper);
    Outlook outlook{.is_astray = !entrance};
    if (!entrance) {
        if (jumper.piece() != layout_->blueprint().runner()) {
            outlook.obstacle = "the piece that jumps from " + to_string(jumper.move().from) +
                               " is not of the kind that the lemmas are about";
        }
        return outlook;
    }
    const PieceGroups others = loose_pieces(jumper.board());
    const bool upper = lemmas_->upper && others.surely_none();
    const bool lower =
        lemmas_->lower &&
        (lemmas_->red_is_free
             ? black_is_alone_
             : others.surely_none() || pieces_that_can_jump(jumper.board(), Colour::red).surely_none());
    if (!lemmas_->upper || (!lemmas_->lower && !lemmas_->collapses)) {
        outlook.obstacle =
            lemmas_->crowding
                ? "as far as is proved, the layout does not space the gadgets as their lemmas assume"
                : "the construction's lemmas do not all hold under these rules";
    } else if (!others.surely_none() || (lemmas_->lower && !lower)) {
        outlook.obstacle = others.groups.empty()
                               ? "Black has, or may have, other pieces that Red could bring into play"
                               : "the black piece on " + to_string(others.groups.front().first) + " is loose";
    }
    const Element& element = *entrance->site;
    const bool is_chain = upper && lower && element.gadget != nullptr && element.count > 1 &&
                          !lemmas_->of(*element.gadget).main_line.empty();
    if (const auto touch = zones_.first_touch(jumper.board(), *entrance)) {
        if (touch->is_endless) {
            outlook.obstacle = "a ray may touch infinitely many offshoots";
        } else if (is_chain) {
            outlook.chain = touch->copy - entrance->copy;
        } else if (const auto later =
                       upper && lower ? layout_->straight_on(entrance->site, touch->least_a) : std::nullopt) {
            Stage passed = entrance->stage();
            passed.end = (*later)->stage.index;
            outlook.stretch = {{*jumper.heading(), distance(entrance->point(), (*later)->entry.point) / 2},
                               by_the_tree(rank_ahead(layout_->blueprint(), passed),
                                           "counting only those that end before offshoot " +
                                               passed.end->to_string() +
                                               "; that part is untouched, and has this rank")};
        }
        return outlook;
    }
    if (lemmas_->upper && lemmas_->is_all_captures && !others.groups.empty()) {
        outlook.alone = alone_ahead(*entrance, lower);
    }
    if (upper && lemmas_->collapses) {
        outlook.value = lemma(exactly(1), "the tree ahead is untouched, and Black can rest nowhere in it");
    } else if (upper || lower) {
        const Value rank = rank_ahead(layout_->blueprint(), entrance->stage());
        const Value bounds{.at_least = lower ? rank.at_least : 1,
                           .at_most = upper ? rank.at_most : std::nullopt,
                           .is_none = lower && rank.is_none,
                           .rests_on_claims = rank.rests_on_claims};
        outlook.value = by_the_tree(
            bounds, !layout_->embedded_tree()->is_game ? "the tree ahead is untouched, and has this rank"
                    : bounds.is_none ? "the game ahead is untouched, and Black can make it last for ever"
                                     : "the game ahead is untouched, and has this value");
        if (!rank.is_known() && outlook.obstacle.empty()) {
            outlook.obstacle = entrance->stage().node.value().is_known()
                                   ? "a change divides too many children of one node to compare their ranks"
                                   : "the game ahead claims no rank, and a search of its first nodes did not "
                                     "settle it";
        }
        outlook.chain = is_chain ? element.count - entrance->copy : 0;
    }
    outlook.is_endless = outlook.value && layout_->is_endless(entrance->stage());
    return outlook;
}

std::optional<Theory::Alone> ConstructionTheory::alone_ahead(const Entrance& entrance, bool lower) const {
    Value rank = rank_ahead(layout_->blueprint(), entrance.stage());
    if (!rank.at_most) {
        return std::nullopt;
    }
    rank.at_least = lower ? rank.at_least : 1;
    return Alone{by_the_tree(rank, "the tree ahead is untouched"),
                 [layout = layout_, zones = layout_->region_ahead(entrance).grown(lemmas_->margin)](
                     const Square& square) { return zones.contains(layout->point(square)); }};
}

Theory::Passage ConstructionTheory::pass(const Jumper& jumper, const Integer& moves) {
    const Entrance entrance = entrance_of(jumper).value();
    const Point stride = entrance.site->stride();
    std::vector<Fill> fills;
    for (const auto& [point, piece] : lemmas_->of(*entrance.site->gadget).main_line) {
        fills.push_back({{layout_->square(entrance.point() + point), layout_->square(stride), moves}, piece});
    }
    Passage passage{{jumper.board(), Colour::black, jumper.rules()},
                    layout_->square(entrance.point() + stride * moves)};
    push_quietly(passage.position.board, fills);
    passage.position.board.put(passage.square, jumper.piece());
    settle(passage.position.board);
    return passage;
}

std::optional<Entrance> ConstructionTheory::resting_place(const Position& position) const {
    const PieceGroups black = loose_pieces(position.board);
    if (!black.complete || black.groups.size() != 1 || layout_->tree().is_leaf()) {
        return std::nullopt;
    }
    auto place = layout_->centred_on(black.groups.front().first);
    if (!place) {
        return std::nullopt;
    }
    const Lemma& proved = lemmas_->of(*place->site->gadget);
    const bool rests_on_centre =
        !proved.rests.empty() && proved.rests.front().forcing &&
        proved.bed.point(proved.rests.front().arrival.to()) == proved.bed.gadget().centre;
    return rests_on_centre ? place : std::nullopt;
}

std::optional<Move> ConstructionTheory::forcing_move(const Position& position) {
    const auto place = resting_place(position);
    if (!place) {
        return std::nullopt;
    }
    Move move = *lemmas_->of(*place->site->gadget).rests.front().forcing;
    move.from = move.from + layout_->square(place->point());
    const Piece piece = position.board.at(move.from);
    const bool is_possible =
        move.step && belongs_to(piece, Colour::red) && can_step(position.board, move.from, piece, *move.step);
    return is_possible && (!must_jump(position.rules) || !has_jump(position)) ? std::optional(move)
                                                                              : std::nullopt;
}

std::optional<Value> ConstructionTheory::value_at(const Position& position) {
    const bool can_apply =
        position.turn == Colour::red && black_is_alone_ && lemmas_->upper && lemmas_->lower;
    const auto place = can_apply ? resting_place(position) : std::nullopt;
    if (!place || place->site->count != 1) {
        return std::nullopt;
    }
    const Lemma& proved = lemmas_->of(*place->site->gadget);
    const Rest& rest = proved.rests.front();
    const auto is_as_proved = [&](const Point& point) {
        return position.board.at(layout_->square(place->point() + point)) ==
               rest.position.board.at(proved.bed.square(point));
    };
    const std::vector<Site> exits = layout_->exits(place->site);
    const auto is_touched = [&](const Site& exit) {
        return zones_.first_touch(position.board, {exit, 0}).has_value();
    };
    if (!rest.is_safe || !std::ranges::all_of(proved.zone, is_as_proved) ||
        std::ranges::any_of(exits, is_touched)) {
        return std::nullopt;
    }
    Value value = lemma(exactly(rank_ahead(layout_->blueprint(), exits.front()->stage).at_least + 1),
                        "Black rests in an untouched gadget, which adds 1 to the rank beyond it");
    value.best_move = forcing_move(position);
    return value.best_move ? std::optional(value) : std::nullopt;
}

bool ConstructionTheory::is_covered(const Position& position) const {
    const PieceGroups pieces = pieces_that_can_jump(position.board, Colour::black);
    if (!pieces.complete || pieces.groups.size() != 1 || pieces.groups.front().count != Count(1)) {
        return false;
    }
    const auto loses_at_once = [](const Position& stopped) {
        return std::ranges::any_of(red_jumps(stopped).moves, [&](const Move& jump) {
            return !has_move(play_unchecked(stopped, jump));
        });
    };
    std::vector<Jumper> waiting{{position, pieces.groups.front().first}};
    for (int jumps = 0; !waiting.empty() && jumps < max_jumps_to_an_entrance; ++jumps) {
        Jumper jumper = std::move(waiting.back());
        waiting.pop_back();
        jumper.settle();
        if (const auto entrance = entrance_of(jumper); entrance &&
                                                       loose_pieces(jumper.board()).surely_none() &&
                                                       !zones_.first_touch(jumper.board(), *entrance)) {
            continue;
        }
        if (jumper.may_stop() && !loses_at_once(jumper.landed())) {
            return false;
        }
        for (const Direction direction : jumper.options()) {
            waiting.push_back(jumper.after({direction, 1}));
        }
    }
    return waiting.empty();
}

std::optional<std::string> ConstructionTheory::why_red_survives(const Position& position) const {
    if (!layout_->embedded_tree()->is_game || !lemmas_->upper || !must_jump(position.rules)) {
        return std::nullopt;
    }
    const auto leads_there = [&](const Move& jump) { return is_covered(play_unchecked(position, jump)); };
    const bool survives = position.turn == Colour::black
                              ? is_covered(position)
                              : std::ranges::any_of(red_jumps(position).moves, leads_there);
    return survives
               ? std::optional<std::string>("the game ahead is untouched, and in it Red has an answer to "
                                            "every move of Black's")
               : std::nullopt;
}

std::optional<std::vector<Square>> ConstructionTheory::pawns_below(const Board& board,
                                                                   const Square& apex) const {
    const auto has_king = [](const Lemma& lemma) {
        return is_among(Piece::black_king, mapped(lemma.bed.gadget().pieces, std::mem_fn(&Placement::piece)));
    };
    std::vector<Square> pawns = black_singles(board);
    if (layout_->blueprint().growth != Growth::up || layout_->tree().is_leaf() ||
        std::ranges::any_of(lemmas_->all, has_king) ||
        (board.changes() && board.changes()->has_black_fills) ||
        std::ranges::any_of(pawns, [&](const Square& square) { return is_king(board.at(square)); })) {
        return std::nullopt;
    }
    const Point top = layout_->point(apex);
    Window points{top, top};
    for (const Region& part : layout_->bounds()) {
        if (!part.x.low || !part.y.low) {
            return std::nullopt;
        }
        points.low = {std::min(points.low.x, *part.x.low), std::min(points.low.y, *part.y.low)};
    }
    if (distance(points.low, top) > max_distance_looked_back) {
        return std::nullopt;
    }
    const Window squares{{points.low.x - top.y, points.low.x + points.low.y}, {top.x - points.low.y, apex.y}};
    board.for_each(squares, [&](const Square& square, Piece piece) {
        if (belongs_to(piece, Colour::black)) {
            pawns.push_back(square);
        }
    });
    return pawns;
}

Ordinal ConstructionTheory::defended(const Position& position) {
    Ordinal bound = 0;
    if (!black_is_alone_ || !lemmas_->lower || !lemmas_->red_is_free) {
        return bound + 1;
    }
    std::vector<Entrance> exits;
    const auto reached = [&](const Jumper& jumper) -> std::optional<std::size_t> {
        const auto entrance = entrance_of(jumper);
        if (!entrance || rank_ahead(layout_->blueprint(), entrance->stage()).at_least <= bound ||
            zones_.first_touch(jumper.board(), *entrance)) {
            return std::nullopt;
        }
        const auto same = [&](const Entrance& known) {
            return known.site == entrance->site && known.copy == entrance->copy;
        };
        const auto index = static_cast<std::size_t>(std::ranges::find_if(exits, same) - exits.begin());
        if (index == exits.size()) {
            exits.push_back(*entrance);
        }
        return index;
    };
    const auto are_nested = [&](std::size_t a, std::size_t b) {
        return layout_->leads_to(exits[a].site, exits[b].site) ||
               layout_->leads_to(exits[b].site, exits[a].site);
    };
    for (int round = 0; round < max_defences; ++round) {
        const auto support = Defence({reached, are_nested}, true).find(position, 1);
        if (!support) {
            break;
        }
        std::optional<Ordinal> worst;
        for (const std::size_t exit : support->exits) {
            const Ordinal rank = rank_ahead(layout_->blueprint(), exits[exit].stage()).at_least;
            worst = worst ? std::min(*worst, rank) : rank;
        }
        bound = *worst;
    }
    return bound + 1;
}

} // namespace omegaboard::detail
