#include <omegaboard/trees/embedding.hpp>
#include <omegaboard/values/evaluation/evaluator.hpp>
#include <omegaboard/values/evaluation/resting.hpp>

namespace omegaboard::detail {

std::optional<Ordinal> resting_value(const Position& resting) {
    return construction_of(resting) ? Evaluator(resting, {.effort = 2}).value(resting, {}).exact()
                                    : evaluate(resting, Colour::red, ValueLimits::quick()).exact();
}

} // namespace omegaboard::detail
