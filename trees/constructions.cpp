#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/trees/detail/blueprint.hpp>
#include <omegaboard/trees/embedding.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

using namespace detail;

// clang-format off

/// The runner stops on `o`. The pawn in front must take it, which frees the caged pawn to run on.
Blueprint relay_blueprint() {
    const Growth up = Growth::up;
    return {
        .name = "relay",
        .credit = "omegaboard's own construction, not the paper's",
        .meant_for = {Rules::standard, Rules::free_stop},
        .growth = up,
        .rung = Piece::red_pawn,
        .zero = draw_gadget("cage", up, {
            "r   .   r",
            "  r   r  ",
            ".   b   .",
            "  r   r  "}),
        .start = draw_gadget("start", up, {
            ".   1",
            "  r  ",
            "b   ."}),
        .fork = draw_gadget("fork", up, {
            "1   .   2",
            "  r   r  ",
            ".   o   .",
            "  r   .  ",
            ">   .   ."}),
        .rest = draw_gadget("relay", up, {
            ".   1   .   .  ",
            "  .   r   .   .",
            "r   .   r   .  ",
            "  r   r   o   .",
            ".   b   .   r  ",
            "  r   r   .   >"}),
        .end = draw_gadget("leaf", up, {
            "r   .   .",
            "  r   .  ",
            ".   o   .",
            "  .   r  ",
            ".   .   >"}),
        .lead = 0,
        .compact_forks = {12, 3, 2}};
}

Gadget boxed_king() {
    return draw_gadget("box", Growth::down, {
        "R   .   R",
        "  R   R  ",
        ".   B   .",
        "  R   R  ",
        "R   .   R"});
}

/// Ladders of kings, so that Black is safe only on a fork, above its two pawns. The king on the left is
/// spare: Red needs a move after Black has jumped away for ever.
Blueprint king_fork_blueprint() {
    const Growth down = Growth::down;
    return {
        .name = "king-fork",
        .credit = "the construction of Hamkins and Leonessi, Theorem 3, on omegaboard's layout",
        .meant_for = {Rules::free_stop},
        .growth = down,
        .rung = Piece::red_king,
        .zero = boxed_king(),
        .start = draw_gadget("start", down, {
            "R   .   B   .",
            "  .   .   R  ",
            ".   .   .   1"}),
        .fork = draw_gadget("fork", down, {
            ".   >   .   .   .",
            "  .   R   .   .  ",
            ".   .   o   .   .",
            "  .   r   r   .  ",
            ".   .   .   .   .",
            "  R   .   .   R  ",
            "1   .   .   .   2"}),
        .end = draw_gadget("dead end", down, {
            ".   .   >",
            "  .   R  ",
            ".   o   .",
            "  R   .  ",
            "R   .   ."}),
        .lead = 1,
        .compact_forks = {8, 3, 2}};
}

/// The same with guardians, which take a king that steps off the tree.
Blueprint king_guarded_blueprint() {
    Blueprint blueprint = king_fork_blueprint();
    blueprint.name = "king-guarded";
    blueprint.credit = "the construction of Hamkins and Leonessi, Theorem 4, on omegaboard's layout";
    blueprint.meant_for = {Rules::free_stop, Rules::unforced};
    blueprint.start = draw_gadget("start", Growth::down, {
        "R   .",
        "  .  ",
        "B   .",
        "  R  ",
        "R   1"});
    blueprint.fork = draw_gadget("guarded fork", Growth::down, {
        ".   >   R   .   .",
        "  .   R   .   .  ",
        ".   .   o   .   .",
        "  .   r   r   .  ",
        ".   .   .   .   .",
        "  R   .   .   R  ",
        "1   .   .   .   2"});
    return blueprint;
}

/// The king has no jump on `o`, and an answer to whatever Red then does.
Blueprint king_rest_blueprint() {
    const Growth down = Growth::down;
    return {
        .name = "king-rest",
        .credit = "the plan of Hamkins and Leonessi, Theorem 2, with omegaboard's own resting place",
        .meant_for = {Rules::standard},
        .growth = down,
        .rung = Piece::red_pawn,
        .zero = boxed_king(),
        .start = draw_gadget("start", down, {
            "B   .",
            "  r  ",
            ".   1"}),
        .fork = draw_gadget("fork", down, {
            ">   .   .",
            "  r   .  ",
            ".   o   .",
            "  r   r  ",
            "1   .   2"}),
        .rest = draw_gadget("resting place", down, {
            ".   .   >   .   .   .   .   .   .   .   .   .   .",
            "  .   .   r   .   .   .   .   .   .   r   r   .  ",
            ".   .   .   .   .   .   .   .   .   .   .   .   .",
            "  .   .   .   r   .   .   .   .   r   .   .   r  ",
            ".   .   .   .   .   .   .   .   .   .   .   .   5",
            "  .   r   r   .   r   .   .   r   .   .   .   .  ",
            ".   .   .   .   .   .   r   r   .   .   .   .   .",
            "  r   .   .   r   r   r   .   .   .   .   .   .  ",
            "1   .   .   .   .   r   o   r   r   .   .   .   .",
            "  .   .   .   .   .   .   .   .   .   .   .   .  ",
            ".   .   .   .   r   r   r   r   .   r   .   .   .",
            "  .   .   .   .   .   .   .   .   .   .   .   .  ",
            ".   .   .   r   .   .   .   .   r   .   r   .   .",
            "  .   .   .   .   .   .   .   .   .   .   4   .  ",
            ".   .   r   .   .   .   .   .   r   .   .   .   .",
            "  .   2   .   .   .   .   .   .   .   .   .   .  ",
            ".   .   .   .   .   .   .   r   .   .   .   .   .",
            "  .   .   .   .   .   .   .   .   .   .   .   .  ",
            ".   .   .   .   .   .   .   r   .   .   .   .   .",
            "  .   .   .   .   .   .   .   3   .   .   .   .  "}).mirrored(),
        .end = draw_gadget("dead end", down, {
            ".   .   >",
            "  .   r  ",
            ".   o   .",
            "  R   .  ",
            "r   .   ."}),
        .lead = 1,
        .compact_forks = {6, 2, 2},
        .lane_bits = 3,
        .lane_width = 64};
}

// clang-format on

const std::vector<Construction>& built_in() {
    static const std::vector<Construction> all{
        Construction(std::make_shared<const Blueprint>(relay_blueprint())),
        Construction(std::make_shared<const Blueprint>(king_fork_blueprint())),
        Construction(std::make_shared<const Blueprint>(king_guarded_blueprint())),
        Construction(std::make_shared<const Blueprint>(king_rest_blueprint()))};
    return all;
}

} // namespace

bool detail::Blueprint::has_captives() const {
    const auto is_black = [](const Placement& placed) { return belongs_to(placed.piece, Colour::black); };
    const auto holds_black = [&](const Gadget& gadget) {
        return std::any_of(gadget.pieces.begin(), gadget.pieces.end(), is_black);
    };
    return holds_black(fork) || holds_black(end) || (rest && holds_black(*rest));
}

Construction Construction::relay() { return named("relay"); }

Construction Construction::king(Rules rules) {
    if (must_go_on(rules)) {
        return named("king-rest");
    }
    return named(must_jump(rules) ? "king-fork" : "king-guarded");
}

Construction Construction::named(std::string_view name) {
    std::string known;
    for (const Construction& construction : built_in()) {
        if (construction.name() == name) {
            return construction;
        }
        known += (known.empty() ? "" : ", ") + construction.name();
    }
    throw InputError("unknown construction '" + std::string(name) + "' (the constructions are " + known +
                     ")");
}

const std::string& Construction::name() const { return blueprint_->name; }

const std::string& Construction::credit() const { return blueprint_->credit; }

bool Construction::is_meant_for(Rules rules) const {
    return std::find(blueprint_->meant_for.begin(), blueprint_->meant_for.end(), rules) !=
           blueprint_->meant_for.end();
}

} // namespace omegaboard
