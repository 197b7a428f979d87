#pragma once

// The outline of a tree's board: the gadgets that are worth showing, from Black's piece on, and which ladder
// leads from each to the next. It has real pieces, and no places on the page.

#include <omegaboard/render/diagrams/contents.hpp>
#include <omegaboard/render/diagrams/framing.hpp>

namespace omegaboard::detail::diagram {

struct OutlinePart;

/// The ladder from an exit of one part to the entry of the next.
struct OutlineWay {
    struct Leg {
        Axis heading = Axis::a;
        Integer jumps;
    };

    Port from;
    Role role = Role::main;
    /// Its straight stretches on the board.
    std::vector<Leg> legs;
    /// Whether it passes gadgets that are left out.
    bool omits = false;
    Lettering note;
    /// Which of Red's options it is, if it leaves a choice.
    std::optional<std::size_t> option;
    std::unique_ptr<OutlinePart> to;
};

/// Its points are in diagonal coordinates, counted from its entry.
struct OutlinePart {
    enum class Kind : std::uint8_t {
        squares, ///< A gadget, or a piece of a ladder that has been changed.
        brief,   ///< A large resting place or choice, of which one is already shown.
        wedge,   ///< All that lies beyond an entrance.
        onward,  ///< The rest of an infinite ladder.
    };

    Kind kind = Kind::squares;
    Entrance entrance;
    std::vector<Placement> pieces;
    std::vector<std::pair<Point, Role>> tints;
    std::vector<Point> guardians;
    std::optional<Point> rest;
    /// Black's piece in play.
    std::optional<Point> runner;
    /// The number that `offshoot N` takes, or a range of them.
    Lettering number;
    /// The numbers on the way to a subtree, which name it when values are hidden.
    std::string name;
    bool is_copy = false;
    bool is_blocked = false;
    /// Of the rest or the wedge. A wedge for a copy may go without.
    bool has_value = false;
    ShownValue shown;
    /// The value of offshoot n.
    std::optional<Lettering> general_term;
    std::vector<OutlineWay> ways;

    [[nodiscard]] Axis heading() const { return entrance.site->entry.heading; }
    /// Whether it is a gadget in which Red chooses.
    [[nodiscard]] bool is_choice() const {
        const Gadget* gadget = entrance.site->gadget;
        return (kind == Kind::squares || kind == Kind::brief) && gadget != nullptr && gadget->is_choice();
    }
};

struct OutlineExtent {
    std::size_t depth = 1;
    std::size_t breadth = 3;
    /// Whether to open one subtree beyond that depth as an example, and those that have been changed.
    bool opens_example = false;
    bool opens_changes = false;
    std::size_t max_parts = 300;
};

/// Of a tree's board. It starts at Black's piece on `focus`, or else at the start, and has no values yet.
/// Nothing if the parts are too many. Throws InputError if the settings open a subtree that is not there.
std::optional<OutlinePart> outline_of(const Position& position, const Square& focus, const Settings& settings,
                                      const OutlineExtent& extent);

void add_values(OutlinePart& outline, const Position& position, const Values& values);

/// Whether a frame holds the first three offshoots of the first infinite ladder ahead, whole. If there is no
/// such ladder, it must hold all that lies ahead.
bool shows_first_offshoots(const Frame& frame, const Position& position, const Square& focus,
                           const Settings& settings);

} // namespace omegaboard::detail::diagram
