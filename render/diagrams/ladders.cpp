// Finds the ladders that a board still has. Its structure says where they were laid; then only the jumps that
// some change may touch are checked on the board, and the others are kept in whole runs.
#include <omegaboard/render/diagrams/ladders.hpp>

#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/diagrams/plain_ladders.hpp>
#include <omegaboard/trees/families/family.hpp>
#include <omegaboard/trees/families/offshoots.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace omegaboard::detail::diagram {
namespace {

constexpr std::size_t max_sites = 30'000;
constexpr std::string_view too_many_sites =
    "the window holds more than {} ladders and gadgets: choose a smaller one";
/// A changed stretch of more jumps than this is taken to be gone, but for its ends.
constexpr int max_checked_copies = 2'200;

/// A straight part of the way through a gadget, in diagonal coordinates from its entry.
struct Link {
    Point from;
    Point step;
    Integer steps = 2;
    /// A piece without which the link leads nowhere.
    std::optional<Point> needs;
    /// Whether it is shut until play opens it.
    bool is_latent = false;
};

/// In a choice, the straight way to an exit from the cage that Red may open.
void add_way_out(const Gadget& gadget, const Port& exit, std::vector<Link>& links) {
    const Point step = along(exit.heading, 1);
    for (Point to = exit.point;
         belongs_to(gadget.at(to - step), Colour::red) && !belongs_to(gadget.at(to), Colour::black);
         to = to - step * 2) {
        links.push_back({to - step * 2, step});
    }
}

/// The jumps that can be reached from a gadget's ports, and the ways on from a relay and from a choice.
std::vector<Link> links_of(const Gadget& gadget) {
    std::vector<Link> links;
    std::set<Point> seen{Point{}};
    std::set<Point> jumped;
    std::vector<Point> waiting{Point{}};
    for (const Port& exit : gadget.exits) {
        if (gadget.is_choice()) {
            add_way_out(gadget, exit, links);
        } else {
            seen.insert(exit.point);
            waiting.push_back(exit.point);
        }
    }
    while (!waiting.empty()) {
        const Point from = waiting.back();
        waiting.pop_back();
        for (const Point& step : {Point{1, 0}, Point{0, 1}, Point{-1, 0}, Point{0, -1}}) {
            const Point to = from + step * 2;
            if (belongs_to(gadget.at(from + step), Colour::red) && gadget.box.contains(to) &&
                (to == Point{} || gadget.at(to) == Piece::none)) {
                if (jumped.insert(from + step).second) {
                    links.push_back(step.x + step.y > 0 ? Link{from, step} : Link{to, step * -1});
                }
                if (seen.insert(to).second) {
                    waiting.push_back(to);
                }
            }
        }
    }
    const Point ahead = along(gadget.heading, 1);
    const bool is_relay =
        gadget.can_chain() && !gadget.is_choice() && !jumped.contains(gadget.exits[0].point - ahead);
    if ((is_relay || gadget.exits.empty()) && gadget.at(gadget.centre + ahead) != Piece::none) {
        for (Link& link : links) {
            link.needs = gadget.centre + ahead;
        }
    }
    if (is_relay) {
        const Point& exit = gadget.exits[0].point;
        links.push_back({gadget.centre, ahead, distance(gadget.centre, exit)});
        links.push_back({.from = exit - ahead * 2, .step = ahead, .is_latent = true});
        for (const Placement& placed : gadget.pieces) {
            if (belongs_to(placed.piece, Colour::black)) {
                links.push_back(
                    {.from = placed.square, .step = along(other(gadget.heading), 1), .is_latent = true});
            }
        }
    }
    return links;
}

/// A black piece on a landing square is using the ladder, not blocking it.
bool is_landing(const Board& board, const Square& square) {
    return !belongs_to(board.at(square), Colour::red);
}

Direction direction_of(const Square& step) {
    return *std::ranges::find_if(all_directions, [&](Direction way) { return offset(way) == step; });
}

class LadderFinder {
public:
    LadderFinder(const Board& board, const Window& window) : board_(board), region_(Region::of(window)) {}

    void add_site(const Site& site) { add_site(structure_of(board_), *site, nullptr); }

    void add_ray(const Layer& layer) {
        const auto* fill = std::get_if<Fill>(&layer.change);
        if (fill != nullptr && !fill->squares.count && belongs_to(fill->piece, Colour::red) &&
            is_ladder(fill->squares)) {
            const Structure plain(fill->squares.step.y.sign() > 0 ? Growth::up : Growth::down);
            add_site(plain, *plain.ladder(fill->squares, *region_.window(), false), &layer);
        }
    }

    /// A family's endless ladders, and the ladders that were laid at a fork, whether or not Black can reach
    /// them.
    void add_families() {
        const IndexedFamilies* families = families_of(board_);
        if (families == nullptr) {
            return;
        }
        std::size_t count = 0;
        const Window window = *region_.window();
        families->for_each_member(
            *region_.grown(1).window(), [&](const Row& row, auto, const Progression& rungs) {
                if (!belongs_to(row.piece, Colour::red) || !is_ladder(rungs) || row.count == Polynomial(1)) {
                    return;
                }
                check_limit(++count, max_sites, too_many_sites);
                const Structure plain(rungs.step.y.sign() > 0 ? Growth::up : Growth::down);
                const Square step{rungs.step.x / 2, rungs.step.y / 2};
                const Square side{step.x, -step.y};
                const auto was_laid = [&](const Square& square) {
                    return laid_ladder(board_, square, direction_of(side)).has_value();
                };
                if (!rungs.count ||
                    (was_laid(rungs.first - step + side) && was_laid(rungs.first - step - side))) {
                    Element ladder = *plain.ladder(rungs, window, rungs.count.has_value());
                    ladder.stage.depth = row.indices.size();
                    add_site(plain, ladder, nullptr);
                }
            });
    }

    void add_plain_pieces() {
        const auto found = plain_ladders(board_, *region_.window());
        for (const auto& [line, box] : found->lines) {
            if (box.meets(region_)) {
                add(line.from, offset(line.direction), line.steps, line.role);
            }
        }
    }

    std::vector<LadderLine> lines;

private:
    /// Checks the members of `all` that may have changed one by one, and keeps the others in whole runs.
    template <typename Check, typename Keep>
    static void sift(const Span& all, std::vector<Span> changed, const Check& check, const Keep& keep) {
        for (Span& span : changed) {
            span = span.intersection(all);
        }
        std::erase_if(changed, [](const Span& span) { return span.empty(); });
        std::ranges::sort(changed, [](const Span& a, const Span& b) { return *a.low < *b.low; });
        Integer next = *all.low;
        for (const Span& span : changed) {
            if (next < *span.low) {
                keep(next, *span.low - next);
                next = *span.low;
            }
            const Integer first = next;
            const bool is_long = *span.high - first > max_checked_copies;
            for (; next <= *span.high; ++next) {
                next = is_long && next == first + 2 ? *span.high - 1 : next;
                Budget::check();
                check(next);
            }
        }
        if (next <= *all.high) {
            keep(next, *all.high - next + 1);
        }
    }

    /// The copies of an element that some change to the board may touch, other than the ray that laid it.
    [[nodiscard]] std::vector<Span> changed_copies(const Structure& structure, const Element& element,
                                                   const Layer* ray) const {
        const Region box = Region::of(element.box);
        const Square low = structure.square(element.box.low);
        const Square high = structure.square(element.box.high);
        const Region squares{{element.box.low.x - element.box.high.y, element.box.high.x - element.box.low.y},
                             {std::min(low.y, high.y), std::max(low.y, high.y)}};
        std::vector<Span> changed;
        any_layer(board_, squares, [&](const Layer& layer) {
            if (&layer == ray) {
                return false;
            }
            if (const auto* singles = std::get_if<Squares>(&layer.change)) {
                for_each_in(*singles, squares, [&](const Square& square, Piece) {
                    changed.push_back(element.copies_in(Region::of(structure.point(square))));
                });
            } else if (const auto* fill = std::get_if<Fill>(&layer.change)) {
                const Progression row{structure.point(fill->squares.first),
                                      structure.point(fill->squares.step), fill->squares.count};
                if (const Span in = box.members(row); !in.empty()) {
                    changed.push_back(
                        element.copies_in(Region::of(row[*in.low]).hull(Region::of(row[*in.high]))));
                }
            } else if (const Point last = element.entry.point + element.stride() * element.count;
                       element.gadget != nullptr || ray != nullptr ||
                       std::get<Sweep>(layer.change)->passes(structure.square(last))) {
                // An infinite jump takes no chain of gadgets, so only single ones need a look.
                changed.push_back(Span::indices(element.gadget != nullptr ? 1 : element.count));
            }
            return false;
        });
        return changed;
    }

    void add_site(const Structure& structure, const Element& element, const Layer* ray) {
        const Progression entries = structure.entries(element);
        const Integer reach =
            element.gadget != nullptr ? distance(element.gadget->box.low, element.gadget->box.high) : 2;
        const Span near = region_.grown(reach * 2).members(entries);
        if (near.empty()) {
            return;
        }
        const Point ahead = along(element.entry.heading, 1);
        const auto [known, is_new] = links_.try_emplace(element.gadget);
        if (is_new && element.gadget != nullptr) {
            known->second = links_of(*element.gadget);
        }
        const std::vector<Link> links =
            element.gadget != nullptr ? known->second : std::vector{Link{{}, ahead}};
        const auto add_copy = [&](const Integer& copy, bool checked) {
            for (const Link& link : links) {
                const Square from = entries[copy] + structure.square(link.from);
                const Square step = structure.square(link.step);
                const auto has_what_it_needs = [&] {
                    return !link.needs ||
                           belongs_to(board_.at(entries[copy] + structure.square(*link.needs)), Colour::red);
                };
                if (checked ? is_whole(from, step, link.steps) && has_what_it_needs() : !link.is_latent) {
                    add(from, step, link.steps,
                        structure.role_of(element, link.step.x.is_zero() ? Axis::b : Axis::a));
                }
            }
        };
        sift(
            near, changed_copies(structure, element, ray), [&](const Integer& copy) { add_copy(copy, true); },
            [&](const Integer& first, const Integer& count) {
                if (element.count == 1) {
                    add_copy(0, false);
                } else {
                    add(entries[first], structure.square(ahead), count * distance(element.stride(), {}),
                        structure.role_of(element, element.entry.heading));
                }
            });
    }

    [[nodiscard]] bool is_whole(const Square& from, const Square& step, const Integer& steps) const {
        for (Integer index = 1; index < steps; ++index) {
            if (!belongs_to(board_.at(from + step * index), Colour::red)) {
                return false;
            }
        }
        return is_landing(board_, from) && is_landing(board_, from + step * steps);
    }

    void add(const Square& from, const Square& step, const Integer& steps, Role role) {
        const Progression squares{from, step, steps + 1};
        const Span seen = region_.members(squares);
        if (seen.empty()) {
            return;
        }
        const Direction direction = direction_of(step);
        const LadderLine line{squares[*seen.low],   direction,         *seen.high - *seen.low, role,
                              seen.low->sign() > 0, *seen.high < steps};
        if (LadderLine* last = lines.empty() ? nullptr : &lines.back();
            last != nullptr && last->role == role && last->direction == direction &&
            last->to() == line.from) {
            last->steps += line.steps;
            last->leaves = line.leaves;
        } else {
            lines.push_back(line);
        }
    }

    const Board& board_;
    Region region_;
    std::map<const Gadget*, std::vector<Link>> links_;
};

} // namespace

std::vector<Site> sites_to_draw(const Structure& structure, const Window& window) {
    const auto counted = [&](const Window& part) {
        std::vector<Site> sites;
        structure.for_each_site(part, [&](const Site& site) {
            check_limit(sites.size() + 1, max_sites, too_many_sites);
            sites.push_back(site);
        });
        return sites;
    };
    // Listing a crowded window takes long, so growing parts of it are counted first.
    const Square nearest{std::clamp<Integer>(0, window.low.x, window.high.x),
                         std::clamp<Integer>(0, window.low.y, window.high.y)};
    const Square middle{(window.low.x + window.high.x) >> 1, (window.low.y + window.high.y) >> 1};
    for (const Square& centre : {nearest, middle}) {
        std::size_t before = 0;
        std::size_t growth = 1;
        for (Integer radius = 2'048; radius < distance(window.low, window.high); radius <<= growth) {
            const Region part = Region::of(centre).grown(radius);
            const Region all = Region::of(window);
            const std::size_t count =
                counted(*Region{part.x.intersection(all.x), part.y.intersection(all.y)}.window()).size();
            growth = 2 * count > 3 * std::exchange(before, count) ? 1 : growth + 1;
        }
    }
    return counted(window);
}

std::vector<LadderLine> ladder_lines(const Board& board, const Window& window) {
    return ladder_lines(board, window, [&](const SiteVisitor& visit) {
        std::ranges::for_each(sites_to_draw(structure_of(board), window), visit);
    });
}

std::vector<LadderLine> ladder_lines(const Board& board, const Window& window,
                                     const std::function<void(const SiteVisitor&)>& for_each_site) {
    LadderFinder finder(board, window);
    for_each_site([&](const Site& site) {
        Budget::check();
        finder.add_site(site);
    });
    any_layer(board, Region::of(window), [&](const Layer& layer) {
        finder.add_ray(layer);
        return false;
    });
    finder.add_families();
    finder.add_plain_pieces();
    std::ranges::stable_sort(finder.lines,
                             [](const LadderLine& a, const LadderLine& b) { return a.role < b.role; });
    return std::move(finder.lines);
}

bool is_rung(const Gadget& gadget, const Square& point) {
    const std::vector<Link> links = links_of(gadget);
    return std::ranges::any_of(links, [&](const Link& link) { return link.from + link.step == point; });
}

} // namespace omegaboard::detail::diagram
