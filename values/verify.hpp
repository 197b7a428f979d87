#pragma once

#include <omegaboard/values/value.hpp>

namespace omegaboard {

enum class Verdict : std::uint8_t { proved, no_counterexample, refuted, undecided };

/// "proved", "no counterexample", "refuted" or "undecided".
std::string_view name(Verdict verdict);

/// One part of a verification.
struct Evidence {
    enum class Kind : std::uint8_t { exhaustive, sample, argument };

    Kind kind = Kind::sample;
    std::string text;
    /// Set if this part failed.
    std::optional<Refutation> failure;
};

struct VerifyOptions {
    /// The value to check. Without one, a position as generated is checked against its tree's rank, and
    /// any other against what `evaluate` gives.
    std::optional<Ordinal> claim;
    /// Check that Red has no value. With `claim` set as well, `verify` throws InputError.
    bool claims_none = false;
    /// Every line is walked in which Black makes `depth` moves, each among its first `breadth` offshoots.
    std::size_t breadth = 4;
    std::size_t depth = 3;
    /// So many random lines are played to their end, or for `line_length` moves of Black's.
    std::size_t lines = 6;
    std::size_t line_length = 40;
    std::uint64_t seed = 1;
    ValueLimits limits;
    /// Told what is being checked, now and then.
    std::function<void(const std::string&)> progress;
};

/// A theorem in Lean that gives a position's value (docs/proofs.md).
struct FormalProof {
    /// Its name in proofs/Draughts/Theorems.lean, and what it says.
    std::string theorem;
    std::string statement;
    /// What Lean does not check.
    std::vector<std::string> on_trust;
};

/// The theorem for a position that is as it was generated, in the layout `fan`, if there is one.
[[nodiscard]] std::optional<FormalProof> formal_proof(const Position& position);

/// A Lean file that states the position's value by that theorem. Throws InputError, with the reason, if none
/// covers it.
[[nodiscard]] std::string to_lean(const Position& position);

struct Verification {
    Verdict verdict = Verdict::undecided;
    /// What the verdict is about, such as "the value for Red is w".
    std::string statement;
    Value value;
    std::vector<Evidence> evidence;
    /// The line that shows a refuted claim to be false. Where no one line can, or none was found, it has no
    /// moves, and its reason says so.
    std::optional<Refutation> refutation;
    /// If the value contradicts the claim: the value before each move of that line, and after the last.
    std::vector<Value> values;
};

/// Checks a position's value for Red: the lemmas that it rests on, the layout's spacing, play on the real
/// board, and truncations solved from their pieces.
[[nodiscard]] Verification verify(const Position& position, const VerifyOptions& options = {});

} // namespace omegaboard
