#pragma once

#include <omegaboard/values/value.hpp>

namespace omegaboard {

/// Says why a position gets no certificate. That is no doubt cast on its value.
class NoCertificate : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The evidence that `value` is the position's value for Red, as the text that omegaboard-check replays
/// (docs/certificates.md). Throws NoCertificate if the value is another one, if the format has no proof
/// for such a position, or if the proof would be too large.
[[nodiscard]] std::string certify(const Position& position, const Ordinal& value,
                                  const ValueLimits& limits = {});

/// The same for the claim that Red has no value.
[[nodiscard]] std::string certify_none(const Position& position, const ValueLimits& limits = {});

} // namespace omegaboard
