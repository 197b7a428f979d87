// The Hydra game of Kirby and Paris, as a position of infinite draughts. Red is Hercules, and picks a head to
// cut off. Black is the hydra, and picks how many copies of the neck below it grow back. Hercules wins
// whatever he does, but the callback claims no rank, so the position's value is only bounded.
//
//     hydra [HYDRA [COPIES]]
//
// draws the position in hydra.svg, and plays it. You are Hercules: type the number of a head, or an empty
// line for head 0. A hydra is written as an ordinal below e_0: a head is 0, and a neck that carries the
// hydras a, b, ... is w^a + w^b + ...
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/trees/callback.hpp>
#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/value.hpp>

#include <fstream>
#include <iostream>

using namespace omegaboard;

namespace {

/// What is left of a hydra after one of its heads is cut off, if so many copies grow.
struct Cut {
    bool regrows = true;
    std::function<Ordinal(const Integer& copies)> leaves;
};

Ordinal without_neck(const Ordinal& hydra, const Ordinal& neck) {
    Ordinal rest;
    for (const auto& [exponent, count] : hydra.terms()) {
        rest += omega_power(exponent) * (exponent == neck ? count - 1 : count);
    }
    return rest;
}

/// One cut for each head, where heads that stand alike count as one.
std::vector<Cut> cuts_of(const Ordinal& hydra) {
    std::vector<Cut> cuts;
    for (const Ordinal::Term& term : hydra.terms()) {
        const Ordinal rest = without_neck(hydra, term.exponent);
        if (term.exponent.is_zero()) {
            cuts.push_back({false, [rest](const Integer&) { return Ordinal(rest); }});
        }
        for (const Cut& cut : cuts_of(term.exponent)) {
            // A head that stood on this neck makes the neck grow again. A higher one leaves it single.
            cuts.push_back({true, [rest, cut](const Integer& copies) {
                                const Ordinal neck = omega_power(cut.leaves(copies));
                                return natural_sum(rest, cut.regrows ? neck : neck * (copies + 1));
                            }});
        }
    }
    return cuts;
}

/// Red's node. Each option is a node of Black's, whose child n is the hydra with n copies grown.
Tree hercules_to_cut(const Ordinal& hydra) {
    if (hydra.is_zero()) {
        return {};
    }
    const std::vector<Cut> cuts = cuts_of(hydra);
    const auto option = [cuts](const Integer& head) {
        const Cut& cut = cuts.at(static_cast<std::size_t>(head.to_int64().value()));
        return callback_game({.children = cut.regrows ? endless : Count(1),
                              .child = [cut](const Integer& n) { return hercules_to_cut(cut.leaves(n)); }});
    };
    return callback_game({.is_red = true, .children = cuts.size(), .child = option});
}

std::size_t chosen_head(std::size_t heads) {
    for (std::string line; std::getline(std::cin, line) && !line.empty();) {
        for (std::size_t head = 0; head < heads; ++head) {
            if (line == std::to_string(head)) {
                return head;
            }
        }
        std::cerr << "The heads are numbered from 0 to " << heads - 1 << ".\n";
    }
    return 0;
}

} // namespace

int main(int count, char** words) try {
    Ordinal hydra = parse_ordinal(count > 1 ? words[1] : "w^2 + w");
    const Integer copies = Integer::parse(count > 2 ? words[2] : "1");
    if (hydra.is_zero() || hydra >= parse_ordinal("e_0")) {
        throw InputError("a hydra is an ordinal above 0 and below e_0");
    }
    Record game = Record::of(embed(hercules_to_cut(hydra), Construction::relay(), Rules::standard));
    std::ofstream("hydra.svg") << draw_diagram(game).bytes;
    std::cout << "value: " << to_string(evaluate(game.position)) << '\n';

    const auto make = [&](const std::string& move) { game.add(parse_move(game.position, move)); };
    make("offshoot 0");
    while (!hydra.is_zero()) {
        const std::vector<Cut> cuts = cuts_of(hydra);
        std::cout << "hydra " << to_string(hydra) << ", heads 0 to " << cuts.size() - 1 << '\n';
        const std::size_t head = chosen_head(cuts.size());
        // Red has two options at a time: this head, or one of the later ones.
        for (std::size_t passed = 0; passed < head; ++passed) {
            make("option 1");
            if (passed + 2 < cuts.size()) {
                make("offshoot 0");
            }
        }
        if (head == 0 || head + 1 < cuts.size()) {
            make("option 0");
        }
        make("offshoot " + (cuts[head].regrows ? copies.to_string() : "0"));
        hydra = cuts[head].leaves(copies);
    }
    make("forced");
    std::cout << "Black has " << (has_move(game.position) ? "a" : "no") << " move, after "
              << game.moves.size() / 2 << " moves of Red's\n";
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
