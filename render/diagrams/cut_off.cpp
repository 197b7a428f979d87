#include <omegaboard/render/diagrams/cut_off.hpp>

#include <omegaboard/draughts/moves/loose_pieces.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/trees/layouts/layout.hpp>

#include <algorithm>

namespace omegaboard::detail::diagram {
namespace {

/// A way through more sites, or a ladder of more legs, is taken to be whole.
constexpr int longest_way = 500;

/// What Black has jumped on the way to where it now stands is not missed.
class Ways {
public:
    Ways(const Position& position, const Layout& layout)
        : rules_(position.rules), layout_(layout), lifted_(position.board),
          laid_(Board::over(position.board.background())) {
        laid_.put({}, Piece::none);
        if (belongs_to(lifted_.at({}), Colour::black)) {
            lifted_.put({}, Piece::none);
            is_in_doubt_ = position.board.changes() != nullptr;
            return;
        }
        for (const Progression& group : loose_pieces(position.board).groups) {
            append_all(reached_, layout.sites_near(group.first, 0));
            lifted_.put(group.first, Piece::none);
            is_in_doubt_ = true;
        }
    }

    [[nodiscard]] bool is_cut(const std::vector<Integer>& path) const {
        try {
            return is_in_doubt_ && !leads({layout_.first_site(), 0}, path, 0);
        } catch (const LimitError&) {
            return false;
        }
    }

private:
    /// From an entrance on a ladder of the node at this depth of the path.
    [[nodiscard]] bool leads(Entrance at, const std::vector<Integer>& path, std::size_t depth) const {
        for (int walked = 0; !is_rest_of(at, path[depth], depth); ++walked) {
            if (walked == longest_way) {
                return true;
            }
            const Site next = layout_.toward(at.site, path[depth]);
            if (is_broken(at.site, next)) {
                return false;
            }
            at = {next, 0};
        }
        if (!is_behind(at.site) && !can_rest(at)) {
            return false;
        }
        if (depth + 1 == path.size()) {
            return true;
        }
        if (at.site->gadget->is_choice()) {
            // An option has no rest of its own: its ladder starts at the exit.
            const auto exit = at.site->gadget->exit_of(to_size(path[depth + 1]));
            return !exit || depth + 2 == path.size() ||
                   leads({layout_.exits(at.site).at(*exit), 0}, path, depth + 2);
        }
        if (at.copy + 1 < at.site->count) {
            return leads({at.site, at.copy + 1}, path, depth + 1);
        }
        std::vector<Site> copies = layout_.exits(at.site);
        if (layout_.blueprint().rests_on_forks()) {
            copies.pop_back(); // It goes straight on.
        }
        return std::ranges::any_of(copies, [&](const Site& copy) {
            return (at.site->count > 1 || !is_broken(at.site, copy)) && leads({copy, 0}, path, depth + 1);
        });
    }

    [[nodiscard]] bool is_rest_of(const Entrance& at, const Integer& child, std::size_t depth) const {
        const auto offshoot =
            at.site->gadget != nullptr ? layout_.embedded_tree()->offshoot_of(at) : std::nullopt;
        return offshoot && offshoot->depth == depth + 1 && offshoot->index == child;
    }

    [[nodiscard]] bool is_behind(const Site& site) const {
        return std::ranges::any_of(reached_,
                                   [&](const Site& later) { return layout_.leads_to(site, later); });
    }

    [[nodiscard]] bool can_rest(const Entrance& gadget) const {
        return layout_.brought_to({lifted_, Colour::black, rules_}, gadget).has_value();
    }

    [[nodiscard]] bool is_broken(const Site& site, const Site& next) const {
        return !is_behind(site) && !is_open(lifted_, site->entry, next->entry) &&
               is_open(laid_, site->entry, next->entry);
    }

    /// Whether Black's piece could jump from one port to another, straight on and then round one bend.
    [[nodiscard]] bool is_open(Board board, const Port& from, const Port& to) const {
        const Square start = layout_.square(from.point);
        if (belongs_to(board.at(start), Colour::red)) {
            return false;
        }
        board.put(start, layout_.blueprint().runner());
        Jumper jumper({std::move(board), Colour::black, rules_}, start);
        for (const Axis axis : {from.heading, other(from.heading)}) {
            const Direction way = layout_.direction(axis);
            Integer left = coordinate(to.point - from.point, axis) >> 1;
            for (int legs = 0; left.sign() > 0; ++legs) {
                if (legs == longest_way || !is_among(way, jumper.options())) {
                    return legs == longest_way;
                }
                const Integer jumps = *least(jumper.leg(way), left);
                jumper.advance({way, jumps});
                left -= jumps;
            }
        }
        return true;
    }

    Rules rules_;
    const Layout& layout_;
    /// Without Black's piece: the board as it stands, and as it was laid.
    Board lifted_;
    Board laid_;
    /// Where Black has come to, once it has left the start.
    std::vector<Site> reached_;
    /// Not if the board is as it was laid, nor once Black's piece is gone, and with it the trace of its way.
    bool is_in_doubt_ = false;
};

} // namespace

CutOff cut_off_in(const Position& position) {
    return std::bind_front(&Ways::is_cut,
                           Ways(position, *structure_of(position.board).embedded_tree()->layout));
}

} // namespace omegaboard::detail::diagram
