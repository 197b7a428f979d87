#include <omegaboard/app/board_text.hpp>
#include <omegaboard/app/command.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/report.hpp>
#include <omegaboard/formats/record.hpp>
#include <omegaboard/ordinals/base/lists.hpp>

#include <nlohmann/json.hpp>

namespace omegaboard::app {
namespace {

/// A move to a far offshoot runs to megabytes, and is abridged. A record has it whole.
constexpr std::size_t max_move_text = 200;
constexpr std::size_t text_column = 14;
constexpr std::size_t text_width = 86;

std::string kind_name(Evidence::Kind kind) {
    if (kind == Evidence::Kind::exhaustive) {
        return "exhaustive";
    }
    return kind == Evidence::Kind::sample ? "sample" : "argument";
}

void print_labelled(const std::string& label, std::string_view text) {
    for (std::string margin = "  " + label; !text.empty(); margin.clear()) {
        margin.resize(text_column, ' ');
        const std::size_t end = text.size() <= text_width ? text.npos : text.rfind(' ', text_width);
        print_line(margin + std::string(text.substr(0, end)));
        text.remove_prefix(end == text.npos ? text.size() : end + 1);
    }
}

void print_each_move(const Refutation& line, const std::vector<Value>& values, std::size_t indent) {
    const std::vector<std::string> texts = move_texts(line.start, line.moves);
    Colour turn = line.start.turn;
    for (std::size_t index = 0; index < line.moves.size(); ++index, turn = opponent(turn)) {
        const std::string& text = texts[index];
        print_line(std::string(indent, ' ') +
                   move_line(turn, text.size() > max_move_text ? brief(line.moves[index], text) : text) +
                   (values.empty() ? "" : "   value " + to_string(values[index + 1])));
    }
}

} // namespace

void print_evidence(const std::string& title, const std::vector<Evidence>& evidence) {
    if (!evidence.empty()) {
        print_line(title + ":");
    }
    for (const Evidence& part : evidence) {
        print_labelled(part.failure ? "FAILED" : kind_name(part.kind), part.text);
        if (part.failure) {
            print_each_move(*part.failure, {}, text_column + 2);
        }
    }
}

void print_evidence(Verdict verdict, const std::vector<Evidence>& evidence, const std::string& proof_title) {
    std::vector<Evidence> proof;
    std::vector<Evidence> samples;
    for (const Evidence& part : evidence) {
        (verdict == Verdict::proved && part.kind == Evidence::Kind::sample ? samples : proof).push_back(part);
    }
    print_evidence(verdict == Verdict::proved ? proof_title : "What was checked", proof);
    print_evidence("Further checks, which the proof does not need", samples);
}

void print_formal_proof(const FormalProof& proof) {
    print_line("The proof in Lean (docs/proofs.md):");
    print_labelled("theorem", proof.theorem + ": " + proof.statement);
    for (const std::string& assumption : proof.on_trust) {
        print_labelled("on trust", assumption);
    }
}

void print_moves(const std::string& title, const Refutation& line, const std::vector<Value>& values) {
    if (!line.moves.empty()) {
        print_line(title + (values.empty() ? "" : ", from the value " + to_string(values.front())) + ":");
        print_each_move(line, values, 2);
    }
}

std::string record_text(const Refutation& refutation) {
    return to_string(Record{refutation.start, refutation.moves}, refutation.reason);
}

Json to_json(const FormalProof& proof) {
    return Json::object(
        {{"theorem", proof.theorem}, {"statement", proof.statement}, {"on_trust", proof.on_trust}});
}

Json to_json(const Refutation& refutation) {
    return Json::object(
        {{"reason", refutation.reason}, {"moves", move_texts(refutation.start, refutation.moves)}});
}

Json to_json(const Refutation& refutation, const std::vector<Value>& values) {
    Json answer = to_json(refutation);
    answer["values"] = texts_of(values);
    return answer;
}

Json to_json(const std::vector<Evidence>& evidence) {
    return detail::mapped(evidence, [](const Evidence& part) {
        return Json::object({{"kind", kind_name(part.kind)},
                             {"text", part.text},
                             {"failure", part.failure ? to_json(*part.failure) : Json()}});
    });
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
