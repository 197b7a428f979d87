// How a guesser finds the range of an index. It tries a part of the proof for all values at once. If a rule
// has a doubt, it solves for the least indices at which things change, however large they are, and ends the
// range there. An end that depends on outer indices is interpolated from a few of their values.
//
// Nothing here is trusted.
#pragma once

#include <omegaboard/values/induction/context.hpp>

namespace omegaboard::detail::induction {

/// Thrown to the place that chose the range of a variable: try so many values.
struct Cut {
    std::size_t variable = 0;
    Polynomial count;
};

/// Throws the Cut that may remove a doubt. Returns if it is there for the least indices of the context too.
void cut_for(const Doubt& doubt, const Context& context);

/// Calls `attempt` with ever smaller counts for the context's next index, from `limit` down, until it throws
/// no Doubt or Cut about that index. Returns that count, which is at least 1.
Length fit_count(const Context& context, Length limit, const std::function<void(const Length&)>& attempt);

/// The polynomial of least degree that has these values where a variable is 0, 1, 2 and so on, and so many
/// more than it was made from. If there are fewer samples, `may_run_out` says whether to go by those.
std::optional<Polynomial> interpolate(const std::function<std::optional<Polynomial>(int)>& sample,
                                      std::size_t variable, int confirmations, bool may_run_out);

/// For Reasoner::learn. Where a piece first seems to occur, a newer row may cover the square: its block is
/// guessed.
bool guess_block(const std::vector<Occurrence>& cases, std::size_t size, Reasoner& reasoner);

} // namespace omegaboard::detail::induction
