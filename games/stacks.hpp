#pragma once

// Checker Stacks. A player takes a checker of his or her own colour, or a green one, and all above it.

#include <omegaboard/games/surreal.hpp>

namespace omegaboard {

enum class CheckerColour { blue, red, green };

struct CheckerRun {
    CheckerColour colour = CheckerColour::blue;
    Ordinal length;

    friend bool operator==(const CheckerRun&, const CheckerRun&) = default;
};

/// A stack of any ordinal height. A deep blue checker is a blue run of length w, and a deep purple one
/// is blue and red repeated w times. Read with + for blue and - for red, a stack is a sign expansion.
class CheckerStack {
public:
    static constexpr std::size_t max_runs = 100'000;
    /// The most checkers above the lowest run of green.
    static constexpr std::size_t max_above_green = 256;

    /// One run, or several that are repeated w times.
    using Layer = std::vector<CheckerRun>;

    /// Reads text such as "BRRB", "B R*w", "P" or "B (RB)*w", bottom first. Throws InputError with the
    /// column, counted from `origin`.
    static CheckerStack parse(std::string_view text, const TextPlace& origin = {});

    /// The stack of this value. Throws InputError if an exponent has a coefficient that is not dyadic,
    /// as in w^(1/3): that stack has infinitely many runs and never repeats.
    static CheckerStack worth(const Surreal& value);

    /// These put checkers on top.
    void add(const CheckerRun& run);
    void add_repeating(const std::vector<CheckerRun>& runs);

    /// Bottom first. Neighbouring runs differ in colour, as do the ends of a repeating layer.
    [[nodiscard]] const std::vector<Layer>& layers() const { return layers_; }
    [[nodiscard]] Ordinal height() const;
    /// Of the checker that has this many below it, if there is one.
    [[nodiscard]] std::optional<CheckerColour> colour_at(const Ordinal& place) const;
    /// What is left when that checker is taken.
    [[nodiscard]] CheckerStack below(const Ordinal& place) const;

    /// Throws InputError if an infinite stack has green in it, or if no finite normal form is found.
    [[nodiscard]] GameValue value() const;

    [[nodiscard]] std::string to_string() const;
    /// The same text, with + and - for the colours.
    [[nodiscard]] std::string signs() const;

private:
    void push(Layer layer);

    std::vector<Layer> layers_;
    std::size_t runs_ = 0;
};

/// Taking, from the stack of this index, the checker that has `place` checkers below it.
struct StackMove {
    std::size_t stack = 0;
    Ordinal place;
};

/// Stacks side by side.
struct StackPosition {
    std::vector<CheckerStack> stacks;

    [[nodiscard]] GameValue value() const;
    [[nodiscard]] bool can_move(Mover mover) const;
    /// Nothing if this player loses when moving first.
    [[nodiscard]] std::optional<StackMove> winning_move(Mover mover) const;
    /// A winning move, or else some legal move, if there is one.
    [[nodiscard]] std::optional<StackMove> choose_move(Mover mover) const;
    /// Throws InputError if the move is not legal. An emptied stack keeps its index.
    [[nodiscard]] StackPosition after(Mover mover, const StackMove& move) const;
    [[nodiscard]] std::string to_string() const;
};

} // namespace omegaboard
