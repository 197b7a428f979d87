#pragma once

#include <omegaboard/app/console.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard::app {

/// Prints each part of a verification, marked exhaustive, sample or argument, and the line of any that
/// failed.
void print_evidence(const std::vector<Evidence>& evidence);
/// Prints a line under a title, unless it has no moves. `values` is empty, or has the value before each move
/// and after the last.
void print_moves(const std::string& title, const Refutation& line, const std::vector<Value>& values);

/// The line as a game record, with the reason as its comment.
std::string record_text(const Refutation& refutation);

Json to_json(const std::vector<Evidence>& evidence);
Json to_json(const Refutation& refutation);
Json to_json(const Refutation& refutation, const std::vector<Value>& values);

/// A sample alone counts as done, unless a proof is required.
int exit_status_of(Verdict verdict, bool requires_proof);

} // namespace omegaboard::app
