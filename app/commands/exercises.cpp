#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/exercises.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <filesystem>

namespace omegaboard::app {
namespace {

int run_exercises(const Arguments& arguments) {
    const std::filesystem::path sheet = arguments.text("--output");
    const std::filesystem::path key =
        arguments.text("--key", sheet.parent_path() / (sheet.stem().string() + "-key.pdf"));
    if (key.lexically_normal() == sheet.lexically_normal() || (sheet == "-" && !arguments.has("--key"))) {
        throw InputError("the answer key needs a file of its own: name one with --key");
    }
    const explorer::ExerciseSet set = explorer::make_exercises(
        arguments.seed(), arguments.number("--count", explorer::usual_exercises, 1, explorer::max_exercises),
        arguments.text("--kind", "mixed"));
    const std::string answers = explorer::exercise_pdf(set, true);
    write_file(sheet, explorer::exercise_pdf(set, false));
    write_file(key, answers);
    note("The exercises are in " + sheet.string() + ", and their answers in " + key.string() + ".");
    return exit_status::done;
}

} // namespace

Command exercises_command() {
    return {
        .name = "exercises",
        .summary = "Write a sheet of 'what is this position's value?' as PDF, and its answer key",
        .details = "The same seed, count and kind give the same sheet. Answers are computed from the board.",
        .examples = {{"omegaboard exercises --seed 7 -o week3.pdf", "writes week3.pdf and week3-key.pdf"}},
        .options = {{.name = "--output",
                     .value_name = "OUT",
                     .help = "The sheet's file",
                     .short_name = "-o",
                     .required = true},
                    {.name = "--key", .value_name = "FILE", .help = "The key's file (OUT's name with -key)"},
                    {.name = "--seed", .value_name = "N", .help = "Chooses the positions (1)"},
                    {.name = "--count", .value_name = "N", .help = "How many (6)"},
                    {.name = "--kind",
                     .value_name = "K",
                     .help = "A king among pawns, a finite tree, an infinite ladder, or all three (mixed)",
                     .choices = explorer::exercise_kinds()}},
        .run = run_exercises};
}

} // namespace omegaboard::app
