#pragma once

#include <omegaboard/values/value.hpp>

namespace omegaboard::detail {

// Definition 1's operations, on what is known of values. Having no value counts as above every ordinal.

inline Value exactly(const Ordinal& value) { return {value, value}; }
inline Value at_least(const Ordinal& value) { return {value, std::nullopt}; }
inline Value no_value(std::string reason) { return {.is_none = true, .reason = std::move(reason)}; }

/// The value of the position after a move. If there is none, the reason now starts from before the move.
inline Value reached_by(const Move& move, Value value) {
    constexpr std::size_t longest = 400;
    constexpr std::string_view further = "after some moves: ";
    if (value.is_none && !value.reason.starts_with(further)) {
        const std::string prefix = "after " + to_string(move) + ": ";
        value.reason.insert(0, prefix.size() + value.reason.size() > longest ? further : prefix);
    }
    return value;
}

/// Makes `value` the greater of itself and `other`.
inline void raise(Value& value, const Value& other) {
    if (value.is_none || other.is_none) {
        value = value.is_none ? value : no_value(other.reason);
        return;
    }
    value.at_least = std::max(value.at_least, other.at_least);
    value.at_most = value.at_most && other.at_most ? std::max(value.at_most, other.at_most) : std::nullopt;
}

/// Makes `value` the lesser of itself and `other`, which `move` leads to.
inline void lower(Value& value, const Value& other, const Move& move) {
    if (other.is_none) {
        value.reason = reached_by(move, other).reason;
        return;
    }
    value.at_least = value.is_none ? other.at_least : std::min(value.at_least, other.at_least);
    value.is_none = false;
    if (other.at_most && (!value.at_most || *other.at_most < *value.at_most)) {
        value.at_most = other.at_most;
        value.best_move = move;
    }
}

inline Value plus(Value value, const Ordinal& moves) {
    value.at_least += moves;
    if (value.at_most) {
        *value.at_most += moves;
    }
    return value;
}

/// Adds to `value` what `other` knows about the same position.
inline void narrow(Value& value, const Value& other) {
    if (value.is_known()) {
        return;
    }
    if (other.is_known()) {
        value = other;
        return;
    }
    value.at_least = std::max(value.at_least, other.at_least);
    if (other.at_most && (!value.at_most || *other.at_most < *value.at_most)) {
        value.at_most = other.at_most;
        value.best_move = other.best_move;
    }
}

} // namespace omegaboard::detail
