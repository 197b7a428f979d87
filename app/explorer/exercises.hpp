#pragma once

#include <omegaboard/app/explorer/api.hpp>

namespace omegaboard::app::explorer {

constexpr std::int64_t usual_exercises = 6;
constexpr std::int64_t max_exercises = 40;

struct Exercise {
    Position position;
    /// What the picture shows: every piece but those that the hint describes.
    Window window;
    /// What the picture alone does not say.
    std::string hint;
    /// Exact, and computed from the board.
    Value value;
};

struct ExerciseSet {
    /// Names the seed and the kind, so that a key can be matched with its sheet.
    std::string title;
    std::vector<Exercise> exercises;
};

/// puzzle, tree, infinite and mixed.
std::vector<std::string> exercise_kinds();

/// The same arguments give the same set. No picture in it is another, or its mirror image. Throws InputError
/// for an unknown kind.
ExerciseSet make_exercises(std::int64_t seed, std::int64_t count, const std::string& kind);

/// A4 pages of questions, or of their answers.
std::string exercise_pdf(const ExerciseSet& set, bool is_key);

} // namespace omegaboard::app::explorer
