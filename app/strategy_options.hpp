#pragma once

#include <omegaboard/app/command.hpp>
#include <omegaboard/values/strategy.hpp>

namespace omegaboard::app {

/// Adds --strategy, --program and the options that go with them.
void add_strategy_options(std::vector<Option>& options);

/// Whether `verify` was given a strategy. Throws InputError for options that do not go together.
bool has_strategy(const Arguments& arguments);

/// Reads the strategy file that --strategy names.
Strategy load_strategy(const Arguments& arguments, const Position& start);

/// The work of `verify` with a strategy. Returns the exit status.
int run_strategy_check(const Arguments& arguments, const Position& position, const VerifyOptions& options);

} // namespace omegaboard::app
