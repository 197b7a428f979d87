// Derives the rank of a definition as a formula in its parameters, from the ranks of those that it calls.
#pragma once

#include <omegaboard/trees/language/syntax.hpp>

namespace omegaboard::detail::language {

class Deriver {
public:
    /// If `steps` is given, the derivation is written there.
    Deriver(Program& program, std::vector<std::string>* steps);

    /// Sets a definition's arguments and redness. It needs those of the definitions that it calls outside
    /// lists.
    void prepare(Definition& definition);
    /// The rank of a prepared definition. Its terms get what `build` needs of them.
    Formula rank(Definition& definition);
    /// The rank of one clause, of which nothing is noted.
    Formula trial(Definition& definition, Clause& clause);
    /// The rank of a definition without parameters, from its tree and its formula.
    Formula settle(const Tree& tree, const Formula& derived);

    template <typename Text>
    void note(const Term& term, const Text& text) {
        if (steps_ != nullptr) {
            write(term, text());
        }
    }

private:
    void write(const Term& term, const std::string& text);
    Formula redness(const Term& term) const;
    Formula join_cases(Definition& definition, const std::vector<Formula>& cases);
    Formula rank(Term& term, std::size_t depth, Definition& owner);
    Formula rank_from_parts(const Term& term, std::vector<Formula> parts, const Formula& child);
    Formula call_rank(const Term& term, const std::vector<Formula>& parts);
    Formula family_rank(const Term& term, const Formula& child);
    /// Where the program allows it, a rank that cannot be decided is `unknown`.
    template <typename Action>
    Formula or_unknown(const Term& term, const Action& action);

    Program& program_;
    std::vector<std::string>* steps_;
    /// Whether a game was met in the terms that are being ranked.
    bool is_game_ = false;
    /// What is left for searches.
    std::size_t nodes_;
};

} // namespace omegaboard::detail::language
