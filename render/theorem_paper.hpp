#pragma once

#include <omegaboard/values/theorem.hpp>

namespace omegaboard {

/// The refuting line of a theorem that fails, as a record with the `draw` lines that show it.
std::string refutation_record(const Theorem& theorem);

/// A LaTeX document: the theorem with its assumptions, or its refutation; each gadget's figure, lemma and
/// table of cases; and the version that checked them. It needs the packages tikz, array and longtable.
std::string to_latex(const Theorem& theorem);

} // namespace omegaboard
