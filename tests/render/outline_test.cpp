#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagrams/outline.hpp>
#include <omegaboard/tests/render/pictures.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/trees/language.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>
#include <random>
#include <regex>

using namespace omegaboard;
using namespace omegaboard::detail::diagram;
using namespace omegaboard::testing;
using omegaboard::detail::structure_of;

namespace {

const Lines constructions{"tree relay ", "rules free-stop\ntree king-fork ",
                          "rules unforced\ntree king-guarded ", "tree king-rest "};
const Lines layouts{"", "layout fan\n"};

OutlinePart outline_with_values(const Record& record, const Lines& lines = {}) {
    const Settings settings = settings_with_values(record, options_of(lines));
    const auto last_move = record.moves.empty() ? std::nullopt : std::optional(record.moves.back());
    OutlinePart root =
        outline_of(record.position, focus_of(record.position, last_move), settings, {}).value();
    add_values(root, record.position, settings.values);
    return root;
}

std::vector<const OutlinePart*> parts_of(const OutlinePart& part) {
    std::vector<const OutlinePart*> all{&part};
    for (const OutlineWay& way : part.ways) {
        std::ranges::copy(parts_of(*way.to), std::back_inserter(all));
    }
    return all;
}

/// Plays Black's move to each numbered resting square, and returns how many values it could compare.
int compare_with_play(const Record& record, const OutlinePart& root) {
    const Position& position = record.position;
    int compared = 0;
    for (const OutlinePart* part : parts_of(root)) {
        for (const auto& [point, piece] : part->pieces) {
            REQUIRE(position.board.at(structure_of(position.board).square(part->entrance.point() + point)) ==
                    piece);
        }
        if (!part->shown.value || !part->rest || part->number.runs.empty() ||
            part->name != part->number.text()) {
            continue;
        }
        const Position resting = play(position, offshoot_move(position, std::stoi(part->name)));
        if (const auto value = evaluate(resting, Colour::red, ValueLimits::quick()).exact()) {
            CHECK(part->shown.value == value);
            // Unless the gadget itself is edited, Red's answer leaves Black with what lies in the wedge.
            const auto is_laid = [&](const Placement& placed) {
                return part->entrance.site->gadget->at(placed.square) == placed.piece;
            };
            const bool is_intact = part->pieces.size() == part->entrance.site->gadget->pieces.size() &&
                                   std::ranges::all_of(part->pieces, is_laid);
            for (const OutlineWay& way : part->ways) {
                if (is_intact && way.to->kind == OutlinePart::Kind::wedge && way.to->shown.value) {
                    CHECK(*way.to->shown.value + 1 == value);
                }
            }
            ++compared;
        }
    }
    return compared;
}

} // namespace

TEST_CASE("default figures differ without their captions, and no label covers anything") {
    for (const std::string& layout : layouts) {
        for (const std::string& construction : constructions) {
            std::set<Lines> seen;
            for (const char* ordinal : {"w", "w+2", "w*2", "w^2", "w^2*3+w+4", "w^w", "e_0"}) {
                INFO(layout << construction << ordinal);
                const Inventory inventory =
                    inventory_of(record_of((layout + construction).append(ordinal)), {"hide turn"});
                CHECK(inventory.clashes() == 0);
                CHECK(seen.insert(inventory.texts).second);
            }
        }
    }
}

TEST_CASE("an outline has the board's pieces, and the values of the moves that its numbers name") {
    for (const std::string& layout : layouts) {
        for (const std::string& construction : constructions) {
            INFO(layout << construction);
            const Record record = record_of(layout + construction + "w^2");
            const OutlinePart root = outline_with_values(record, {"open 7"});
            CHECK(compare_with_play(record, root) == 4);
            for (const OutlinePart* part : parts_of(root)) {
                if (part->kind == OutlinePart::Kind::wedge && part->has_value && part->name.size() == 1) {
                    CHECK(part->shown.value == Ordinal::omega() * std::stoi(part->name));
                }
            }
        }
    }
}

TEST_CASE("after an edit an outline still agrees with play") {
    std::mt19937 random(18);
    int compared = 0;
    int blocked = 0;
    for (int round = 0; round < 60; ++round) {
        const std::string body = layouts[random() % 2] + "tree relay " + (random() % 2 == 0 ? "w" : "w*2");
        const std::vector<Placement> pieces = record_of(body).position.board.pieces({{-40, 1}, {60, 80}});
        const Square square = pieces[random() % pieces.size()].square;
        const std::string edit =
            random() % 2 == 0 ? "\nclear " + to_string(square) : "\nr " + to_string(square + Square{1, 1});
        INFO(body << edit);
        const Record record = record_of(body + edit);
        const OutlinePart root = outline_with_values(record);
        compared += compare_with_play(record, root);
        for (const OutlinePart* part : parts_of(root)) {
            blocked += part->is_blocked ? 1 : 0;
            if (part->general_term && part->entrance.site->stage.depth.is_zero()) {
                CHECK_NOTHROW(offshoot_move(record.position, 40));
            }
        }
    }
    CHECK(compared > 60);
    CHECK(blocked > 5);
}

TEST_CASE("a blocked ladder ends, however far out") {
    const Inventory whole = inventory_of(record_of("layout fan\ntree relay w"), {"view outline"});
    CHECK((std::ranges::count(whole.texts, "n") == 2 && !whole.says("blocked")));
    const Inventory cut = inventory_of(record_of("layout fan\ntree relay w\nr 6002,6002"), {"view outline"});
    CHECK((std::ranges::count(cut.texts, "n") == 0 && cut.says("blocked") && cut.says("999")));
    // Under these rules the ladder does not have its tree's rank.
    const Inventory foreign = inventory_of(record_of("tree king-fork w^2"), {"view outline"});
    CHECK_FALSE(foreign.says("ω"));
}

TEST_CASE("a general term gives the rank of each child") {
    for (const char* program : {"ordinal(w)", "ordinal(w^2*3)", "ordinal(w^w + w)", "ordinal(w^(w*2))",
                                "ordinal(w*1000000)", "ordinal(e_0*w)", "ordinal(e_w)", "ordinal(e_1)",
                                "ordinal(w^(e_0*2))", "[chain(k^2 + 1) for k]", "[ordinal(w*n + 2) for n]"}) {
        const Tree tree = read_tree_program(program).tree;
        const std::string term = tree.node().general_term().value();
        INFO(program << ": " << term);
        for (const int child : {0, 1, 5}) {
            CHECK(parse_ordinal(std::regex_replace(term, std::regex("n"), std::to_string(child))) ==
                  tree.child(child).rank());
        }
    }
    CHECK(Tree::of(veblen(1, 0)).node().general_term() == "w^^(n - 1)");
    CHECK(Lettering::formula("w^(w + n)*2 + e_n")->text() == "ω^(ω+n)·2+ε_n");
    CHECK(Lettering::formula("w^n")->tex == "$\\omega ^{n}$");
}

TEST_CASE("chains show their length, and copies are marked") {
    CHECK(inventory_of(record_of("tree relay w + 10^30"), {"view outline"}).says("chain of 10^30"));
    CHECK(inventory_of(record_of("layout fan\ntree king-rest 10^30")).says("chain of 10^30"));
    const Inventory exits = inventory_of(record_of("tree king-rest w*2"));
    CHECK((std::ranges::count(exits.texts, "=") == 4 && std::ranges::count(exits.texts, "5 copies") == 2));
    CHECK(inventory_of(record_of("rules free-stop\ntree king-fork w + 1")).says("copy"));
}

TEST_CASE("the outline is the default only where the window shows too little, and nothing needs the board") {
    const auto is_outline = [](const std::string& body, const Lines& lines = {}) {
        return inventory_of(record_of(body), lines).says("Not to scale");
    };
    CHECK((is_outline("tree relay w^2") && is_outline("tree king-rest w") &&
           is_outline("tree relay w", {"depth 2"})));
    CHECK_FALSE(
        (is_outline("tree relay w") || is_outline("tree relay 7") || is_outline("pattern bait-columns")));
    for (const char* line : {"window 0,0,20,20", "view board", "view overview", "label 1,1 A", "tint 1,1",
                             "cross 1,1", "arrow offshoot 0", "show moves", "skip auto", "game panels"}) {
        INFO(line);
        CHECK_FALSE(is_outline("tree relay w^2", {line}));
        CHECK_FALSE(is_outline("tree relay w^2\ndraw " + std::string(line)));
    }
    CHECK(draw_diagram(record_of("tree relay w"), options_of({"view outline", "tint 1,1"})).warnings.size() ==
          1);
    const Inventory bare = inventory_of(record_of("tree relay w^2"), {"hide key"});
    CHECK((bare.says("Not to scale") && !bare.says("discs") &&
           inventory_of(record_of("tree relay w^2")).says("discs")));
    CHECK(inventory_of(record_of("rules unforced\ntree king-guarded w")).says("(unforced rules)"));
    CHECK_FALSE(inventory_of(record_of("tree relay w")).says("rules"));
}

TEST_CASE("depth, breadth and open say how much is shown") {
    const Record record = record_of("layout fan\ntree relay w^3");
    for (const char* view : {"view outline", "view schematic"}) {
        INFO(view);
        const auto says = [&](const std::string& line, const std::string& text) {
            return std::ranges::count(inventory_of(record, {view, "depth 1", "breadth 3", line}).texts,
                                      text) > 0;
        };
        CHECK((!says("depth 1", "ω·2") && says("depth 2", "ω·2")));
        CHECK((!says("breadth 3", "ω^2·5") && says("breadth 6", "ω^2·5")));
        CHECK((says("open 1000.7", "ω^2·999+ω·6+n") && says("open 1000.7", "1000")));
        CHECK_FALSE(inventory_of(record, {view, "depth 2", "hide values"}).says("ω"));
    }
    CHECK(inventory_of(record, {"view schematic", "depth 2", "hide values"}).says("α_(2,1)"));
    CHECK(inventory_of(record, {"open 10^100"}).says("ω^2·10^100+1"));
    CHECK_THAT(refusal(record, {"open 0.1"}), ContainsSubstring("no offshoot 1"));
    CHECK_THAT(refusal(record_of("tree relay w^w"), {"depth 8", "breadth 12"}),
               ContainsSubstring("at most 300"));
    CHECK_THAT(refusal(record_of("B 0,0"), {"view outline"}), ContainsSubstring("'tree' line"));
}
