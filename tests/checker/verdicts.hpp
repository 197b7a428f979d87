#pragma once

// The checker's verdict on a text, without starting a process.

#include <omegaboard/app/checker/verdict.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/values/certificate.hpp>

#include <sstream>

namespace omegaboard::testing {

/// Its first line, or "unreadable: " and the reason.
inline std::string verdict_on(const std::string& certificate, std::ostream* position_file = nullptr) {
    std::istringstream file(certificate);
    std::ostringstream out;
    try {
        checker::judge(file, out, position_file);
    } catch (const checker::Unreadable& error) {
        return std::string("unreadable: ") + error.what();
    }
    return out.str().substr(0, out.str().find('\n'));
}

inline Position position_with(const std::string& lines) {
    return parse_record("omegaboard 1\n" + lines).position;
}

/// One change to a sound certificate, and the words with which it must be rejected.
struct Tampering {
    std::string old;
    std::string with;
    std::string reason;
};

inline void require_rejected(const std::string& sound, const std::vector<Tampering>& table) {
    REQUIRE_THAT(verdict_on(sound), ContainsSubstring("verified: "));
    for (const auto& [old, with, reason] : table) {
        CAPTURE(old, with);
        const std::size_t at = sound.find(old);
        REQUIRE(at != std::string::npos);
        const std::string verdict = verdict_on(std::string(sound).replace(at, old.size(), with));
        CHECK_THAT(verdict, ContainsSubstring("rejected: line ") && ContainsSubstring(reason));
    }
}

} // namespace omegaboard::testing
