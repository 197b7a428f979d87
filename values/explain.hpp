#pragma once

#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard {

/// A value's proof, as `value --explain` prints it. The wording may change from release to release.
struct Explanation {
    /// It gives a value, and follows from the next lines that are one level deeper.
    struct Line {
        std::size_t level = 0;
        /// One word for the kind of step, such as "supremum", "search" or "lemma".
        std::string kind;
        std::string text;
    };
    /// A general result that the lines rest on, and how each part of it is known.
    struct Result {
        std::string name;
        std::vector<Evidence> evidence;
    };

    std::vector<Line> lines;
    std::vector<Result> grounds;
};

/// Empty for a value that was not computed by the library.
[[nodiscard]] Explanation explanation_of(const Value& value, Notation notation = Notation::ascii);

/// `evaluate`, but it plays out the first few offshoots where a lemma would give their values, so that the
/// explanation has them as examples.
[[nodiscard]] Value evaluate_to_explain(const Position& position, Colour player = Colour::red,
                                        const ValueLimits& limits = {});

} // namespace omegaboard
