#pragma once

#include <omegaboard/ordinals/base/counted.hpp>
#include <omegaboard/values/lemmas/zones.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard::detail {

/// That the layout lays each gadget as its lemma has it, with nothing else in its zone, and that zones on
/// different branches are too far apart for one move to touch both: all round the start, and along
/// seeded paths into farther parts.
Evidence check_spacing(const Position& position, std::uint64_t seed);
/// The proof for `doubling` rests on a list of all that its builder can lay, which is worth that test. The
/// fan's inequalities are checked in full.
inline bool needs_spacing_sample(const Lemmas& lemmas) {
    return lemmas.kind == LayoutKind::doubling && (lemmas.upper || lemmas.lower);
}

/// That along lines of real play, Red's best move lowers the value by one, no other move of Red's does
/// more, and no move of Black's raises it.
std::vector<Evidence> check_play(const Position& position, const Value& value, const VerifyOptions& options);

/// That small truncations, solved from their pieces alone, have the values that the lemmas predict.
Evidence check_truncations(const EmbeddedTree& embedded, Rules rules, const ValueLimits& limits);

/// The value that the lemmas predict for embed_truncated, unless that has more than `max_gadgets` gadgets.
std::optional<std::size_t> truncated_value(const Blueprint& blueprint, const Tree& tree, std::size_t children,
                                           std::size_t max_gadgets);

} // namespace omegaboard::detail
