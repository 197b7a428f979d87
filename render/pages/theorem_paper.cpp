#include <omegaboard/render/diagram.hpp>
#include <omegaboard/render/diagrams/lettering.hpp>
#include <omegaboard/render/theorem_paper.hpp>

#include <algorithm>

namespace omegaboard {
namespace {

constexpr int shown_radius = 12;
constexpr int text_width_mm = 115;
constexpr int largest_square_mm = 5;

/// Every text goes through this, so none is read as TeX.
std::string tex(const std::string& text) { return (detail::diagram::Phrase() << text).on_one_line().tex; }

std::string sentence(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') {
        text[0] = static_cast<char>(text[0] - 'a' + 'A');
    }
    return tex(text + ".");
}

Record record_of(const Theorem& theorem) {
    Record record = Record::of(theorem.refutation->start);
    try {
        for (const Move& move : theorem.refutation->moves) {
            record.add(move);
        }
    } catch (const InputError&) {
        // A move cut off at an exit ends the line.
    }
    const auto draw = [&](const std::string& line) { record.drawing.emplace_back(line, 0); };
    // A gadget alone on the board has values that say nothing about its lemma.
    draw("hide values");
    if (theorem.place) {
        draw("window around " + to_string(*theorem.place) + " " + std::to_string(shown_radius));
        draw("cross " + to_string(*theorem.place));
    } else if (!record.moves.empty()) {
        draw("game panels");
    }
    return record;
}

std::string centred(const Record& record, const std::vector<DrawLine>& lines) {
    return "\\begin{center}\n" + draw_diagram(record, {DiagramFormat::tikz, lines}).bytes + "\\end{center}\n";
}

std::string figure_of(const GadgetLemma& lemma) {
    Integer left;
    Integer right;
    const std::vector<Placement> pieces = *lemma.position.board.pieces();
    for (const Placement& placed : pieces) {
        left = std::min(left, placed.square.x);
        right = std::max(right, placed.square.x);
    }
    const Integer side = std::min<Integer>(largest_square_mm, Integer(text_width_mm) / (right - left + 7));
    std::vector<DrawLine> lines{{"hide turn"},
                                {"square-size " + std::max<Integer>(1, side).to_string() + "mm"}};
    for (std::size_t exit = 0; exit < lemma.exits.size(); ++exit) {
        lines.push_back({"label " + to_string(lemma.exits[exit]) + " \"" + std::to_string(exit + 1) + "\""});
    }
    return centred(Record::of(lemma.position), lines);
}

std::string line_of(const std::vector<Move>& moves) {
    std::string text;
    for (std::size_t index = 0; index < moves.size(); ++index) {
        text += std::string(index == 0 ? "" : "; ") + (index % 2 == 0 ? "Black " : "Red ") +
                to_string(moves[index]);
    }
    return tex(text);
}

std::string section_of(const GadgetLemma& lemma) {
    std::string text = "\\subsection*{" + tex(lemma.name) + "}\n" + figure_of(lemma);
    if (!lemma.holds) {
        return text + "This claim fails: " + tex(lemma.claim) + "\n";
    }
    text += "\\begin{lemma}\n" + tex(lemma.claim) +
            "\n\\end{lemma}\n\\begin{longtable}{p{8mm}>{\\raggedright}p{62mm}p{37mm}}\nCase & Line & Outcome "
            "\\\\ "
            "\\hline\\endhead\n";
    for (std::size_t index = 0; index < lemma.cases.size(); ++index) {
        text += std::to_string(index + 1) + " & " + line_of(lemma.cases[index].moves) + " & " +
                tex(lemma.cases[index].outcome) + " \\\\\n";
    }
    text += "\\end{longtable}\n";
    if (lemma.defences > 0) {
        text += "The table shows Red's forcing move. From its resting square Black was found to reach an "
                "untouched exit against every try of Red's (" +
                std::to_string(lemma.defences) + " played).\n";
    }
    return text;
}

std::string result_of(const Theorem& theorem) {
    if (!theorem.holds()) {
        const Record record = record_of(theorem);
        return std::string("\\section*{") +
               (theorem.verdict == Verdict::refuted ? "Refutation" : "Not proved") + "}\n" +
               sentence(theorem.statement) + "\n\n" + line_of(record.moves) + "\n" +
               centred(record, {{"width " + std::to_string(text_width_mm) + "mm"}});
    }
    std::string text = "\\begin{theorem}\n" + sentence(theorem.statement) +
                       "\n\\end{theorem}\n\\section*{Assumptions}\n\\begin{enumerate}\n";
    for (const std::string& assumption : theorem.assumptions) {
        text += "\\item " + tex(assumption) + "\n";
    }
    return text + "\\end{enumerate}\n";
}

std::string evidence_of(const Theorem& theorem) {
    std::string text = "\\section*{What was checked}\n\\begin{description}\n";
    for (const Evidence& part : theorem.evidence) {
        const char* kind = part.kind == Evidence::Kind::exhaustive ? "exhaustive"
                           : part.kind == Evidence::Kind::sample   ? "sample"
                                                                   : "argument";
        text += std::string("\\item[") + (part.failure ? "failed" : kind) + "] " + tex(part.text) + "\n";
    }
    return text + "\\end{description}\n";
}

} // namespace

std::string refutation_record(const Theorem& theorem) {
    if (theorem.holds()) {
        throw InputError("the construction '" + theorem.construction + "' passes, so it has no refutation");
    }
    return to_string(record_of(theorem), theorem.statement);
}

std::string to_latex(const Theorem& theorem) {
    std::string text =
        "\\documentclass{article}\n\\usepackage{tikz,array,longtable}\n"
        "\\newtheorem{theorem}{Theorem}\n\\newtheorem{lemma}{Lemma}\n"
        "\\title{The construction " +
        tex(theorem.construction) +
        " in infinite draughts}\n\\author{}\n\\date{Checked by omegaboard " OMEGABOARD_VERSION
        "}\n\\begin{document}\n\\sloppy\n\\maketitle\n\\noindent Credit: " +
        tex(theorem.credit + ".") + "\n\n" + result_of(theorem) + evidence_of(theorem) +
        "\\section*{The gadgets}\nBlack's piece stands on the entry, $0,0$; except in the start, it "
        "is in the middle of a jump. Exits are numbered, and the first piece of the ladder beyond "
        "each is shown. A move \\emph{loses at once} if Red has a reply that leaves Black without a "
        "move.\n";
    for (const GadgetLemma& lemma : theorem.lemmas) {
        text += section_of(lemma);
    }
    return text + "\\end{document}\n";
}

} // namespace omegaboard
