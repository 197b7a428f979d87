#include <omegaboard/draughts/search.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/trees.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>
#include <omegaboard/values/gadget_search/gadget_search.hpp>
#include <omegaboard/values/gadget_search/sieve.hpp>
#include <omegaboard/values/theorem.hpp>

#include <fstream>
#include <sstream>

using namespace omegaboard;
using namespace omegaboard::detail;
using End = GadgetFinding::End;

namespace {

GadgetQuery for_a_pawn(Part part) {
    return {.part = part,
            .growth = Growth::up,
            .runner = Piece::black_pawn,
            .pieces = {Piece::black_pawn, Piece::red_pawn},
            .window = {{-2, -2}, {8, 8}}};
}

Construction read(const std::string& text) {
    return Construction(std::make_shared<const Blueprint>(read_blueprint(text, {"", 1})));
}

} // namespace

TEST_CASE("a whole construction is found from empty windows") {
    std::string text = "omegaboard construction 1\nname found\nladder r\n";
    std::vector<std::size_t> sizes;
    for (const Part part : {Part::start, Part::fork, Part::rest, Part::leaf}) {
        GadgetFinding finding = find_gadget(for_a_pawn(part));
        REQUIRE(finding.end == End::found);
        sizes.push_back(finding.gadget->pieces.size());
        CHECK(finding.ruled_out + 1 == sizes.back());
        finding.gadget->name = "part " + std::to_string(sizes.size());
        text += picture_text(*finding.gadget, part, Growth::up);
    }
    CAPTURE(text);
    CHECK(sizes == std::vector<std::size_t>{2, 3, 9, 3});
    const Construction found = read(text);
    CHECK(check_theorem(found, Rules::standard).holds());
    // The solver knows nothing of lemmas.
    const SearchResult solved = search(embed_truncated(Tree::of(4), found, Rules::standard, 1), Colour::red);
    CHECK(solved.at_least == 4);
    CHECK(solved.at_most == std::size_t{4});
}

TEST_CASE("the sieve changes no answer of the search") {
    std::set<End> ends;
    for (const Rules rules : all_rules) {
        for (const Part part : {Part::start, Part::fork, Part::leaf}) {
            CAPTURE(name(rules), static_cast<int>(part));
            GadgetQuery query{.part = part,
                              .rests_on_fork = rules == Rules::free_stop,
                              .rules = rules,
                              .window =
                                  part == Part::start ? Window{{0, -2}, {2, 2}} : Window{{0, -4}, {4, 0}},
                              .max_pieces = 4};
            const GadgetFinding quick = find_gadget(query);
            query.uses_sieve = false;
            const GadgetFinding slow = find_gadget(query);
            CHECK(quick.gadget.has_value() == slow.gadget.has_value());
            CHECK((quick.ruled_out == slow.ruled_out || quick.end == End::window_exhausted));
            CHECK(quick.lemmas_checked <= slow.lemmas_checked);
            ends.insert(quick.end);
        }
    }
    CHECK(ends.contains(End::found));
    CHECK(ends.size() > 1);
}

TEST_CASE("the sieve passes what the checker passes, and its failures stand on the squares that it names") {
    std::mt19937 random(10);
    int held = 0;
    int sieved = 0;
    for (const testing::Setting& setting : testing::all_settings) {
        const Blueprint& blueprint = *built_in_blueprint(setting.construction);
        const Role role = blueprint.rest ? Role::rest : Role::resting_fork;
        const Gadget& whole = blueprint.rest ? *blueprint.rest : blueprint.fork;
        CAPTURE(setting.construction, name(setting.rules));
        CHECK(Sieve(blueprint, whole, role, setting.rules).passes());
        for (int round = 0; round < 6; ++round) {
            Gadget cut = whole;
            const Placement& lost = whole.pieces[random() % whole.pieces.size()];
            std::erase(cut.pieces, lost);
            Sieve sieve(blueprint, cut, role, setting.rules);
            if (sieve.passes()) {
                ++held;
            } else if (belongs_to(lost.piece, Colour::red)) {
                ++sieved;
                CHECK_FALSE(check_lemma(blueprint, cut, role, setting.rules).holds());
                // Putting the piece back mends the gadget, so the failure has to depend on its square.
                const Sieve::Cell cell = Sieve::cell_of(to_square(lost.square, blueprint.growth));
                CHECK(std::count(sieve.looked_at().begin(), sieve.looked_at().end(), cell) > 0);
            }
        }
    }
    CHECK(held > 0);
    CHECK(sieved > 15);
}

TEST_CASE("a search that finds nothing says how far it looked") {
    GadgetQuery query = for_a_pawn(Part::rest);
    query.max_pieces = 7;
    CHECK(find_gadget(query).end == End::piece_limit);
    const GadgetFinding stopped =
        find_gadget(query, [](const GadgetFinding& so_far) { return so_far.ruled_out == 6; });
    CHECK(stopped.end == End::stopped);
    CHECK(stopped.ruled_out == 6);
    query.window = {{0, 0}, {3, 3}};
    CHECK(find_gadget(query).end == End::window_exhausted);
    query.window = {{1, 1}, {3, 3}};
    CHECK_THROWS_AS(find_gadget(query), InputError);
    query.window = {{0, 0}, {3, 31}};
    CHECK_THROWS_AS(find_gadget(query), LimitError);
}

TEST_CASE("four exits are enough under standard, and king-finish serves must-finish") {
    std::ostringstream text;
    text << std::ifstream(OMEGABOARD_SOURCE_DIR "/examples/constructions/four-exits.construction").rdbuf();
    for (const auto& [construction, rules, exits] :
         {std::tuple{read(text.str()), Rules::standard, 4U},
          {Construction::king(Rules::must_finish), Rules::must_finish, 6U}}) {
        CAPTURE(construction.name());
        CHECK(construction.blueprint()->rest->exits.size() == exits);
        CHECK(check_theorem(construction, rules).holds());
    }
}
