#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/formats/record.hpp>

namespace omegaboard::app {
namespace {

/// A move across many lanes runs to megabytes. A record has it whole.
constexpr std::size_t max_move_text = 200;

std::string kind_name(Evidence::Kind kind) {
    if (kind == Evidence::Kind::exhaustive) {
        return "exhaustive";
    }
    return kind == Evidence::Kind::sample ? "sample" : "argument";
}

} // namespace

void print_evidence(const std::vector<Evidence>& evidence) {
    for (const Evidence& part : evidence) {
        std::string mark = part.failure ? "FAILED" : kind_name(part.kind);
        mark.resize(std::string_view("exhaustive  ").size(), ' ');
        print_line("  " + mark + part.text);
        if (part.failure) {
            print_line_of_play(*part.failure, false);
        }
    }
}

void print_line_of_play(const Refutation& refutation, bool with_values) {
    Position position = refutation.start;
    for (const Move& move : refutation.moves) {
        std::string text = to_string(move);
        if (text.size() > max_move_text) {
            text =
                text.substr(0, max_move_text / 2) + " [cut] " + text.substr(text.size() - max_move_text / 2);
        }
        text.insert(0, std::string(with_values ? 2 : 16, ' ') +
                           (position.turn == Colour::black ? "Black " : "Red   "));
        if (with_values) {
            position = play(position, move);
            text += "   value " + to_string(evaluate(position, Colour::red, ValueLimits::quick()));
        } else {
            position.turn = opponent(position.turn);
        }
        print_line(text);
    }
}

std::string record_text(const Refutation& refutation) {
    return to_string(Record{refutation.start, refutation.moves}, refutation.reason);
}

Json to_json(const Refutation& refutation) {
    std::vector<std::string> moves;
    moves.reserve(refutation.moves.size());
    for (const Move& move : refutation.moves) {
        moves.push_back(to_string(move));
    }
    return Json::object({{"reason", refutation.reason}, {"moves", moves}});
}

Json to_json(const std::vector<Evidence>& evidence) {
    Json parts = Json::array();
    for (const Evidence& part : evidence) {
        parts.push(Json::object({{"kind", kind_name(part.kind)},
                                 {"text", part.text},
                                 {"failure", part.failure ? to_json(*part.failure) : Json()}}));
    }
    return parts;
}

int exit_status_of(Verdict verdict, bool requires_proof) {
    if (verdict == Verdict::refuted) {
        return exit_status::refuted;
    }
    const bool holds =
        verdict == Verdict::proved || (verdict == Verdict::no_counterexample && !requires_proof);
    return holds ? exit_status::done : exit_status::undecided;
}

} // namespace omegaboard::app
