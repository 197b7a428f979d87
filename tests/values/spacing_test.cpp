#include <omegaboard/draughts/search.hpp>
#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/doubling/doubling.hpp>
#include <omegaboard/trees/doubling/reach.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/values/lemmas/footprint.hpp>
#include <omegaboard/values/verification/spacing.hpp>

#include <fstream>
#include <map>
#include <sstream>

using namespace omegaboard;
using namespace omegaboard::detail;
using namespace omegaboard::testing;

namespace {

struct Subject {
    Construction construction;
    Rules rules;
};

std::vector<Subject> sound_constructions() {
    std::vector<Subject> subjects;
    subjects.reserve(all_settings.size());
    for (const Setting& setting : all_settings) {
        subjects.push_back({Construction::named(setting.construction), setting.rules});
    }
    for (const std::string path :
         {"/examples/constructions/four-exits.construction", "/tests/stored/two-exits.construction"}) {
        std::ostringstream text;
        text << std::ifstream(OMEGABOARD_SOURCE_DIR + path).rdbuf();
        subjects.push_back({parse_construction(text.str(), path), Rules::standard});
    }
    return subjects;
}

std::vector<Tree> some_trees(std::mt19937_64& random) {
    std::vector<Tree> trees{Tree::of(1 + random() % 12), Tree::of(Ordinal::omega() * 2 + random() % 3),
                            read_tree_program("[[[], [[]], [[[]], []], ordinal(w + 1)] for n]").tree};
    for (const std::size_t size : {3, 5, 8, 12}) {
        trees.push_back(random_tree(random, size).tree);
    }
    return trees;
}

std::vector<Unit> gadgets_of(const Blueprint& blueprint) {
    return blueprint.rest ? std::vector{Unit::start, Unit::fork, Unit::rest, Unit::end}
                          : std::vector{Unit::start, Unit::fork};
}

/// Whether a station stands for one copy of an element, at this distance from an earlier gadget.
bool stands_for(const Blueprint& blueprint, const Station& station, const Element& element,
                const Point& shift) {
    const Integer slide = shift.x - station.entry.x;
    const bool is_along_a = station.unit == Unit::jump_a || station.unit == Unit::turn_a;
    return (station.slides ? slide.sign() >= 0 && !slide.is_odd() : slide.is_zero()) &&
           gadget_of(blueprint, station.unit) == element.gadget &&
           (element.gadget != nullptr || is_along_a == (element.entry.heading == Axis::a));
}

/// As a user would get it from a file, or nothing if the reader refuses its shape.
std::optional<Construction> with_stray(const Construction& sound, Unit unit, const Point& point,
                                       Piece piece) {
    Blueprint blueprint = *sound.blueprint();
    Gadget& gadget = unit == Unit::start  ? blueprint.start
                     : unit == Unit::fork ? blueprint.fork
                     : unit == Unit::rest ? *blueprint.rest
                                          : blueprint.end;
    if (gadget.at(point) != Piece::none) {
        return std::nullopt;
    }
    gadget.pieces.push_back({point, piece});
    gadget.tidy();
    blueprint.name = "stray";
    try {
        return parse_construction(to_string(Construction(std::make_shared<const Blueprint>(blueprint))), "");
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace

TEST_CASE("the list of what can follow a gadget holds all that the builder lays") {
    constexpr int height = 36;
    std::mt19937_64 random(14);
    std::size_t compared = 0;
    for (const auto& [construction, rules] : sound_constructions()) {
        const Blueprint& blueprint = *construction.blueprint();
        std::map<const Gadget*, std::multimap<Integer, Station>> listed;
        for (const Unit unit : gadgets_of(blueprint)) {
            for (const Way& way : ways_from(blueprint, unit, 2 * height)) {
                for (const Station& station : way.all) {
                    listed[gadget_of(blueprint, unit)].emplace(station.entry.y, station);
                }
            }
        }
        for (const Tree& tree : some_trees(random)) {
            const Doubling layout({construction.blueprint(), tree});
            const Site start = layout.first_site();
            const std::shared_ptr<const Block> block(start.element, in_block(start).block);
            for (int tries = 0; tries < 12; ++tries) {
                const Site site = site_of(block, tries == 0 ? 0 : random() % block->elements.size());
                const Point entry = site->entry.point;
                const Window near{entry - Point{height, height}, entry + Point{4 * height, height}};
                layout.visit_sites(near, [&](const Site& later) {
                    if (site->gadget == nullptr || !layout.leads_to(site, later)) {
                        return;
                    }
                    const Span copies = later->copies_in(Region::of(near));
                    for (Integer copy = later == site ? 1 : *copies.low; copy <= *copies.high; ++copy) {
                        const Point shift = Entrance{later, copy}.point() - entry;
                        const auto [first, last] = listed[site->gadget].equal_range(shift.y);
                        ++compared;
                        if (std::none_of(first, last, [&](const auto& row) {
                                return stands_for(blueprint, row.second, *later, shift);
                            })) {
                            FAIL(construction.name()
                                 << ": after " << site->gadget->name << " at " << to_string(shift));
                        }
                    }
                });
            }
        }
    }
    CHECK(compared > 10'000);
}

TEST_CASE("the lemmas of plain ladders rely on the ladder's line and the sides of its landing squares") {
    for (const Setting& setting : all_settings) {
        for (const Piece rung : {Piece::red_pawn, Piece::red_king}) {
            Blueprint blueprint = *Construction::named(setting.construction).blueprint();
            blueprint.rung = rung;
            const auto lemmas = lemmas_of(std::make_shared<const Blueprint>(blueprint), setting.rules);
            for (std::size_t index = 1; index <= 3; ++index) {
                const Gadget& ladder = lemmas->all[index].bed.gadget();
                const Port& exit = ladder.exits[0];
                std::set<Point> allowed{exit.point + along(exit.heading, 2)};
                for (const Point& landing : {Point{}, ladder.centre, exit.point}) {
                    for (const Point& step :
                         {Point{}, Point{1, 0}, Point{-1, 0}, Point{0, 1}, Point{0, -1}}) {
                        allowed.insert(landing + step);
                    }
                }
                const std::set<Point>& zone = lemmas->all[index].zone;
                CAPTURE(setting.construction, ladder.name);
                CHECK((!lemmas->all[index].holds() ||
                       std::includes(allowed.begin(), allowed.end(), zone.begin(), zone.end())));
            }
        }
    }
}

TEST_CASE("the spacing of every sound construction is proved") {
    for (const auto& [construction, rules] : sound_constructions()) {
        CAPTURE(construction.name());
        CHECK(lemmas_of(construction.blueprint(), rules)->upper);
        for (const Rules other : {Rules::standard, Rules::free_stop, Rules::unforced, Rules::must_finish}) {
            CHECK_FALSE(lemmas_of(construction.blueprint(), other)->crowding);
        }
    }
}

TEST_CASE("the fan of every sound construction is spaced as its inequalities say") {
    for (const auto& [construction, rules] : sound_constructions()) {
        CAPTURE(construction.name());
        CHECK(lemmas_of(construction.blueprint(), rules, LayoutKind::fan)->lower);
        const Spacing spacing = check_probes(construction, rules, LayoutKind::fan);
        CAPTURE(spacing.evidence.text);
        CHECK_FALSE(spacing.evidence.failure);
    }
}

TEST_CASE("the fan's inequalities reject a zone that leaves its plot, or meets a ladder or a copy") {
    const auto layout = lay_out(Construction::relay().blueprint(), Tree(), LayoutKind::fan);
    const auto lemmas = lemmas_of(Construction::relay().blueprint(), Rules::standard, LayoutKind::fan);
    const auto fault = [&](const Footprint& more, int gap = 1) {
        const auto footprint = [&](const Gadget& gadget) {
            Footprint own = footprint_of(lemmas->of(gadget));
            if (gadget.name == "relay") {
                own.zone.insert(more.zone.begin(), more.zone.end());
                own.barred.insert(more.barred.begin(), more.barred.end());
            }
            return own;
        };
        return layout->find_crowding(footprint, gap).value_or(Crowding{}).reason;
    };
    CHECK(fault({}).empty());
    CHECK_THAT(fault({}, 2), ContainsSubstring("Red moves freely"));
    CHECK_THAT(fault({.zone = {{2, 3}}}), ContainsSubstring("relies on a square too far"));
    CHECK_THAT(fault({.barred = {{-5, 3}}}), ContainsSubstring("changes a square too far"));
    CHECK_THAT(fault({.barred = {{1, 5}}}), ContainsSubstring("a later ladder or gadget may rely"));
    CHECK_THAT(fault({.zone = {{-2, 0}}}), ContainsSubstring("a later ladder or gadget may rely"));
}

TEST_CASE("a stray piece anywhere in any gadget never gives a false proof") {
    const LayoutKind layout = GENERATE(LayoutKind::doubling, LayoutKind::fan);
    std::mt19937_64 random(5);
    const std::vector<Subject> subjects = sound_constructions();
    std::size_t proved = 0;
    std::size_t crowded = 0;
    for (std::size_t trial = 0; trial < 200; ++trial) {
        const auto& [sound, rules] = subjects[trial % subjects.size()];
        const std::vector<Unit> units = gadgets_of(*sound.blueprint());
        const Unit unit = units[random() % units.size()];
        const Window box = gadget_of(*sound.blueprint(), unit)->box;
        const int margin = random() % 2 == 0 ? 4 : 16;
        const auto between = [&](const Integer& low, const Integer& high) {
            return low - margin + Integer(random()) % (high - low + 2 * margin + 1);
        };
        const Point point{between(box.low.x, box.high.x), between(box.low.y, box.high.y)};
        const auto stray =
            with_stray(sound, unit, point, random() % 2 == 0 ? Piece::red_pawn : Piece::red_king);
        if (!stray) {
            continue;
        }
        const auto lemmas = lemmas_of(stray->blueprint(), rules, layout);
        crowded += lemmas->crowding ? 1 : 0;
        if (!lemmas->upper || !lemmas->lower || !lemmas->all.front().holds()) {
            continue;
        }
        ++proved;
        CAPTURE(sound.name(), static_cast<int>(unit), to_string(point));
        for (const Tree& tree : some_trees(random)) {
            const Spacing spacing =
                check_layout(embed(tree, *stray, rules, layout), {.first = 12, .paths = 0});
            CAPTURE(spacing.evidence.text);
            REQUIRE_FALSE(spacing.evidence.failure);
        }
        // Where Red's moves are forced, plain search gives the value without any lemma.
        if (!lemmas->red_is_free) {
            const auto [tree, height] = random_tree(random, 7);
            const Position pieces = embed_truncated(tree, *stray, rules, 7, layout);
            const SearchResult found = search(pieces, Colour::red, {.max_moves = 7});
            CHECK(found.at_most == static_cast<std::size_t>(height));
            CHECK(found.at_least == static_cast<std::size_t>(height));
        }
    }
    CHECK(proved >= 20);
    // The fan makes room for a stray piece.
    CHECK((crowded >= 20 || layout == LayoutKind::fan));
}
