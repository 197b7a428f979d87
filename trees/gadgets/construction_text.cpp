#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>
#include <omegaboard/trees/gadgets/gadget_shape.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace omegaboard::detail {
namespace {

constexpr std::size_t max_side = 48;
constexpr std::size_t max_name_bytes = 60;
constexpr std::size_t max_credit_bytes = 400;
constexpr int max_lead = 32;
constexpr int max_compact_forks = 16;
constexpr std::size_t max_compact_levels = 3;

/// In the order of Part.
constexpr std::array<std::string_view, 6> part_names{"start", "fork", "rest", "leaf", "zero", "choice"};

struct Picture {
    std::string name;
    TextPlace place;
    /// As draw_gadget takes them.
    std::vector<std::string> rows;
    /// Where each square is written, with the first on 0,0.
    std::map<Square, TextPlace> places;
    std::multimap<char, Square> marks;

    [[nodiscard]] std::vector<Square> all(std::string_view letters) const {
        std::vector<Square> found;
        for (const auto& [mark, square] : marks) {
            if (letters.find(mark) != std::string_view::npos) {
                found.push_back(square);
            }
        }
        return found;
    }

    [[nodiscard]] Square only(std::string_view letters, const std::string& what) const {
        const std::vector<Square> found = all(letters);
        if (found.size() != 1) {
            throw InputError("the gadget '" + name + "' needs exactly one " + what,
                             found.empty() ? place : places.at(found.back()));
        }
        return found.front();
    }
};

int read_number(Scanner& in, int least, int most) {
    const std::size_t start = in.mark();
    const Integer number = in.integer();
    if (number < least || number > most) {
        in.fail("this number must be from " + std::to_string(least) + " to " + std::to_string(most), start);
    }
    return static_cast<int>(*number.to_int64());
}

std::string read_text(Scanner& in, std::size_t max_bytes) {
    const std::size_t start = in.mark();
    std::string text = in.quoted();
    const auto is_control = [](unsigned char c) { return c < ' ' || c == '\x7F'; };
    if (text.empty() || text.size() > max_bytes || std::ranges::any_of(text, is_control)) {
        in.fail("this text must be one line of 1 to " + std::to_string(max_bytes) + " bytes", start);
    }
    return text;
}

bool is_over(Scanner& in) { return in.at_end() || in.looks_at("#"); }

/// The next word, which a comment or a comma may follow at once.
std::string read_word(Scanner& in) {
    std::string word = lower_case(Scanner(in).word());
    word.resize(std::min(word.size(), word.find_first_of("#,")));
    if (word.empty()) {
        in.expected("a name");
    }
    in.accept(word);
    return word;
}

class BlueprintReader {
public:
    explicit BlueprintReader(TextPlace origin) : origin_(std::move(origin)), here_(origin_) {}

    Blueprint read(std::string_view text) {
        for (; !text.empty(); ++here_.line) {
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(text.size(), line.size() + 1));
            Scanner in(line);
            here_.column = in.column(in.mark());
            try {
                read_line(in);
            } catch (const InputError& error) {
                const std::size_t column = error.place().column;
                throw InputError(error.cause(),
                                 {here_.file, here_.line, column != 0 ? column : here_.column});
            }
        }
        return finish();
    }

private:
    void read_line(Scanner& in) {
        if (is_over(in)) {
            return;
        }
        if (!seen_.contains("omegaboard")) {
            read_header(in);
        } else if (read_setting(in)) {
            picture_ = nullptr;
        } else if (!open_picture(in)) {
            read_row(in);
        }
        if (!is_over(in)) {
            in.expect_end();
        }
    }

    bool accept_once(Scanner& in, std::string_view keyword) {
        if (!in.accept(keyword)) {
            return false;
        }
        if (!seen_.emplace(keyword).second) {
            throw InputError("a construction has only one '" + std::string(keyword) + "'");
        }
        return true;
    }

    void read_header(Scanner& in) {
        if (!accept_once(in, "omegaboard") || !in.accept("construction")) {
            in.expected("the first line of a construction file, 'omegaboard construction 1'");
        }
        const std::size_t start = in.mark();
        if (const Integer version = in.integer(); version != 1) {
            in.fail("this construction has format version " + version.to_string() +
                        ", and this omegaboard reads version 1",
                    start);
        }
    }

    bool read_setting(Scanner& in) {
        if (accept_once(in, "name")) {
            const std::size_t start = in.mark();
            blueprint_.name = read_word(in);
            if (blueprint_.name.size() > max_name_bytes ||
                blueprint_.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_") !=
                    std::string::npos) {
                in.fail("a name is one short word of a to z, digits, '-' and '_'", start);
            }
        } else if (accept_once(in, "credit")) {
            blueprint_.credit = read_text(in, max_credit_bytes);
        } else if (accept_once(in, "rules")) {
            blueprint_.meant_for.clear();
            do {
                here_.column = in.column(in.mark());
                blueprint_.meant_for.push_back(parse_rules(read_word(in)));
                in.accept(",");
            } while (!is_over(in));
        } else if (accept_once(in, "ladder")) {
            if (!in.looks_at("r")) {
                in.expected("what ladders are made of: r or R");
            }
            blueprint_.rung = static_cast<Piece>(Scanner(in).word().front());
            in.accept("r");
        } else if (accept_once(in, "lead")) {
            blueprint_.lead = read_number(in, 0, max_lead);
        } else if (accept_once(in, "compact")) {
            blueprint_.compact_forks.clear();
            do {
                blueprint_.compact_forks.push_back(read_number(in, 1, max_compact_forks));
            } while (!is_over(in) && blueprint_.compact_forks.size() < max_compact_levels);
        } else {
            return false;
        }
        return true;
    }

    bool open_picture(Scanner& in) {
        for (std::size_t part = 0; part < part_names.size(); ++part) {
            if (accept_once(in, part_names[part])) {
                std::string name =
                    is_over(in) ? std::string(part_names[part]) : read_text(in, max_name_bytes);
                // A lemma is found by its gadget's name.
                if (!gadget_names_.insert(name).second) {
                    throw InputError("another gadget is called '" + name + "' already");
                }
                picture_ = &pictures_.emplace(static_cast<Part>(part), Picture{name, here_}).first->second;
                return true;
            }
        }
        return false;
    }

    void read_row(Scanner& in) {
        const std::string keywords =
            "name, credit, rules, ladder, lead, compact, start, fork, rest, choice, leaf or zero";
        if (picture_ == nullptr) {
            in.expected(keywords);
        }
        std::string row;
        while (!is_over(in)) {
            std::size_t place = in.mark();
            const std::string_view word = Scanner(in).word();
            const std::string_view marks = word.substr(0, word.find('#'));
            if (marks.find_first_not_of(".bBrR>ox") != std::string_view::npos) {
                in.expected("a square (one of . b B r R > o x)" + (row.empty() ? ", or " + keywords : ""));
            }
            in.accept(lower_case(marks));
            for (const char mark : marks) {
                if (row.size() / 2 >= max_side || picture_->rows.size() >= max_side) {
                    in.fail("a picture has at most " + std::to_string(max_side) + " rows and columns", place);
                }
                const Square square{row.size() / 2, -Integer(picture_->rows.size())};
                picture_->places[square] = {here_.file, here_.line, in.column(place++)};
                picture_->marks.emplace(mark, square);
                row += {mark == 'x' ? '1' : mark, ' '};
            }
        }
        if (!picture_->rows.empty() && row.size() != picture_->rows.front().size()) {
            throw InputError("this row has " + std::to_string(row.size() / 2) +
                             " squares, and the first has " +
                             std::to_string(picture_->rows.front().size() / 2) +
                             ": write every empty square, light or dark, as '.'");
        }
        picture_->rows.push_back(std::move(row));
    }

    [[nodiscard]] Gadget gadget_of(Part part) const {
        const Picture& picture = pictures_.at(part);
        const bool is_entered = part != Part::start && part != Part::zero;
        const Square origin = is_entered ? picture.only(">", "entry '>'") : picture.only("bB", "black piece");
        if (is_entered) {
            std::ignore = picture.only("o", "centre 'o'");
        } else if (const auto marks = picture.all(">o"); !marks.empty()) {
            throw InputError("Black's piece begins here, so there is no entry '>' and no centre 'o'",
                             picture.places.at(marks.front()));
        }
        for (const Square& square : picture.all("bBrRox")) {
            if (!(square - origin).is_dark()) {
                throw InputError(std::string("this is a light square, if ") +
                                     (is_entered ? "the entry" : "Black's piece") + " is on a dark one",
                                 picture.places.at(square));
            }
        }
        Gadget gadget =
            draw_gadget(picture.name, blueprint_.growth, {picture.rows.begin(), picture.rows.end()});
        if (const auto flaw = find_flaw(gadget, part, blueprint_.rung, blueprint_.growth)) {
            const auto place = picture.places.find(origin + to_square(flaw->point, blueprint_.growth));
            throw InputError(flaw->cause, place != picture.places.end() ? place->second : picture.place);
        }
        return as_laid(std::move(gadget), part);
    }

    /// One plain jump, and enough more that no gadget reaches back into the one before it.
    [[nodiscard]] int derived_lead() const {
        Integer behind = std::max(-blueprint_.fork.box.low.x, -blueprint_.end.box.low.y);
        behind = blueprint_.rest ? std::max(behind, -blueprint_.rest->box.low.y) : behind;
        return 1 + static_cast<int>(*((behind + 1) / 2).to_int64());
    }

    Blueprint finish() {
        const TextPlace whole{origin_.file, origin_.line};
        if (seen_.empty()) {
            throw InputError("this is empty: a construction starts with 'omegaboard construction 1'", whole);
        }
        for (const std::string needed : {"name", "ladder", "start", "fork", "leaf"}) {
            if (!seen_.contains(needed)) {
                throw InputError("this construction has no '" + needed + "'", whole);
            }
        }
        const Picture& start = pictures_.at(Part::start);
        const bool rises = start.only("x", "exit 'x'").y > start.only("bB", "black piece").y;
        blueprint_.growth = rises ? Growth::up : Growth::down;
        blueprint_.start = gadget_of(Part::start);
        blueprint_.fork = gadget_of(Part::fork);
        if (seen_.contains("rest")) {
            blueprint_.rest = gadget_of(Part::rest);
        }
        blueprint_.end = gadget_of(Part::leaf);
        if (seen_.contains("choice")) {
            if (!blueprint_.rest || !blueprint_.has_captives()) {
                throw InputError("Red chooses by a forced capture, so a 'choice' needs a 'rest' with a caged "
                                 "black piece",
                                 pictures_.at(Part::choice).place);
            }
            blueprint_.choices = forms_of_choice(gadget_of(Part::choice));
        }
        blueprint_.zero =
            seen_.contains("zero")
                ? gadget_of(Part::zero)
                : draw_gadget(gadget_names_.contains("box") ? "zero" : "box", blueprint_.growth,
                              {"R . . . R", ". R . R .", ". . B . .", ". R . R .", "R . . . R"});
        if (!seen_.contains("lead")) {
            blueprint_.lead = derived_lead();
        }
        return std::move(blueprint_);
    }

    TextPlace origin_;
    TextPlace here_;
    Blueprint blueprint_{.credit = "a construction read from a file",
                         .meant_for = {Rules::standard},
                         .compact_forks = {8, 3, 2}};
    std::set<std::string> seen_;
    std::set<std::string> gadget_names_{"ladder", "leftward turn", "rightward turn"};
    std::map<Part, Picture> pictures_;
    Picture* picture_ = nullptr;
};

} // namespace

std::string picture_text(const Gadget& gadget, Part part, Growth growth) {
    std::map<Square, char> marks;
    if (part != Part::start && part != Part::zero) {
        marks = {{{}, '>'}, {to_square(gadget.centre, growth), 'o'}};
    }
    for (const auto& [point, piece] : gadget.pieces) {
        marks[to_square(point, growth)] = letter(piece);
    }
    for (const Port& exit : gadget.exits) {
        marks[to_square(exit.point, growth)] = 'x';
    }
    const auto [left, right] = std::ranges::minmax_element(
        marks, [](const auto& a, const auto& b) { return a.first.x < b.first.x; });
    std::string text = std::string(part_names.at(static_cast<std::size_t>(part))) + ' ' + quote(gadget.name);
    for (Integer y = marks.rbegin()->first.y; y >= marks.begin()->first.y; y -= 1) {
        text += "\n ";
        for (Integer x = left->first.x; x <= right->first.x; ++x) {
            const auto mark = marks.find({x, y});
            text += {' ', mark != marks.end() ? mark->second : '.'};
        }
    }
    return text + '\n';
}

Blueprint read_blueprint(std::string_view text, const TextPlace& origin) {
    return BlueprintReader(origin).read(text);
}

std::string blueprint_text(const Blueprint& blueprint) {
    std::string text = "omegaboard construction 1\nname " + blueprint.name + "\ncredit " +
                       quote(blueprint.credit) + "\nrules";
    for (const Rules rules : blueprint.meant_for) {
        text += ' ' + std::string(name(rules));
    }
    text += std::string("\nladder ") + letter(blueprint.rung) + "\nlead " + std::to_string(blueprint.lead) +
            "\ncompact";
    for (const int forks : blueprint.compact_forks) {
        text += ' ' + std::to_string(forks);
    }
    return text + '\n' + picture_text(blueprint.start, Part::start, blueprint.growth) +
           picture_text(blueprint.fork, Part::fork, blueprint.growth) +
           (blueprint.rest ? picture_text(*blueprint.rest, Part::rest, blueprint.growth) : "") +
           (blueprint.choices.empty() ? ""
                                      : picture_text(blueprint.choice(), Part::choice, blueprint.growth)) +
           picture_text(blueprint.end, Part::leaf, blueprint.growth) +
           picture_text(blueprint.zero, Part::zero, blueprint.growth);
}

} // namespace omegaboard::detail
