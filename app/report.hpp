#pragma once

#include <omegaboard/app/console.hpp>
#include <omegaboard/ordinals/base/lists.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard::app {

template <typename Item>
std::vector<std::string> texts_of(const std::vector<Item>& items) {
    return detail::mapped(items, [](const Item& item) { return to_string(item); });
}

/// Prints the parts of a verification under a title, unless there are none. Each is marked exhaustive, sample
/// or argument, and one that failed has its line of play.
void print_evidence(const std::string& title, const std::vector<Evidence>& evidence);
/// The same for a verdict. A proof is set apart from the samples, which then only check it.
void print_evidence(Verdict verdict, const std::vector<Evidence>& evidence,
                    const std::string& proof_title = "The proof");
void print_formal_proof(const FormalProof& proof);
/// Prints a line under a title, unless it has no moves. `values` is empty, or has the value before each move
/// and after the last.
void print_moves(const std::string& title, const Refutation& line, const std::vector<Value>& values);

/// The line as a game record, with the reason as its comment.
std::string record_text(const Refutation& refutation);

Json to_json(const std::vector<Evidence>& evidence);
Json to_json(const FormalProof& proof);
Json to_json(const Refutation& refutation);
Json to_json(const Refutation& refutation, const std::vector<Value>& values);

/// A sample alone counts as done, unless a proof is required.
int exit_status_of(Verdict verdict, bool requires_proof);

} // namespace omegaboard::app
