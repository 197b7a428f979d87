#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/values/verify.hpp>

namespace omegaboard::app {

/// The option --certificate of `verify`.
Option certificate_option();

/// Writes the certificate, if one was asked for, and gives the exit status: `status`, or `undecided` if the
/// claim holds but cannot be certified. The reason then goes to standard error, and the file is left alone.
int save_certificate(const Arguments& arguments, const Position& position, const Verification& result,
                     const ValueLimits& limits, int status);

} // namespace omegaboard::app
