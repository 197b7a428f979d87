#include <omegaboard/tests/fuzz/targets.hpp>

#include <omegaboard/app/checker/verdict.hpp>
#include <omegaboard/app/explorer/api.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/checkers.hpp>
#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/formats/strategy_file.hpp>
#include <omegaboard/formats/tree_file.hpp>
#include <omegaboard/games/calculator.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/render/diagram.hpp>

#include <filesystem>
#include <sstream>

namespace omegaboard::testing {
namespace {

void require(bool holds, const std::string& law) {
    if (!holds) {
        throw std::logic_error(law);
    }
}

/// What we wrote must be read back, and written the same again. Only a limit on size may prevent that.
template <typename Rewrite>
void require_stable(const std::string& written, const Rewrite& rewrite) {
    try {
        require(rewrite(written) == written, "this is read back as something else:\n" + written);
    } catch (const LimitError&) {
    } catch (const InputError& error) {
        require(false, "this is not read back (" + std::string(error.what()) + "):\n" + written);
    }
}

const Record& relay_game() {
    static const Record record = parse_record("omegaboard 1\ntree relay w*2\n");
    return record;
}

/// Black rests at a choice of Red's.
const Record& choosing_game() {
    static const Record record = parse_record(
        "omegaboard 1\nlayout fan\ntree relay {\n[red(forever, chain(n)) for n]\n}\nmove offshoot 2\n");
    return record;
}

const Record& finite_game() {
    static const Record record = parse_record("omegaboard 1\nB 0,0\nr 1,1 1,3 3,3 -1,5\nR 4,6\nb 6,0\n");
    return record;
}

void ordinal(std::string_view input) {
    const std::string answer = evaluate_ordinal_query(input).text;
    if (answer == "<" || answer == "=" || answer == ">") {
        return;
    }
    require_stable(answer, [](const std::string& text) {
        const Ordinal value = parse_ordinal(text);
        return to_string(
            parse_ordinal(to_string(parse_ordinal(to_string(value, Notation::unicode)), Notation::latex)));
    });
}

void game(std::string_view input) {
    if (const auto value = evaluate_game_query(input).value) {
        require_stable(value->to_string(), [](const std::string& text) {
            return evaluate_game_query(text).value.value().to_string();
        });
    }
}

void move(std::string_view input) {
    const bool names_option = input.find("option") != std::string_view::npos;
    const Position& position = (names_option            ? choosing_game()
                                : input.size() % 2 == 0 ? relay_game()
                                                        : finite_game())
                                   .position;
    const Move read = parse_move(position, input);
    require_stable(to_string(read), [](const std::string& text) { return to_string(parse_move(text)); });
    static_cast<void>(play(position, read));
}

void record(std::string_view input) {
    const Record read = parse_record(input);
    const Window window = Window::around({}, 20);
    // The text may differ, since single pieces are sorted, and a ray of one piece is written as that piece.
    require_stable(to_string(read), [&](const std::string& text) {
        const Record again = parse_record(text);
        const bool is_same = again.moves == read.moves && again.position.turn == read.position.turn &&
                             again.position.board.pieces(window) == read.position.board.pieces(window);
        return is_same ? text : "";
    });
    static_cast<void>(legal_moves(read.position, 3));
}

void tree(std::string_view input) {
    const Tree read = read_tree(input, "", input.size() % 2 == 0, Recursion::any).tree;
    const TreeValue value = read.value();
    require(read.is_game() || value.exact(), "a tree that is no game has no rank");
    for (Integer index = 0; index < 3 && (!read.child_count() || index < *read.child_count()); index += 1) {
        const TreeValue child = read.child(index).value();
        require(!value.at_most || (!child.is_none && child.at_least < *value.at_most),
                "a child's value is not below its parent's");
    }
    require_stable(to_string(value), [&](const std::string&) {
        const TreeValue again = read_tree_program(to_program(read)).tree.value();
        // A search may have more or less work to spend on the text that was written.
        return to_string(value.is_known() && again.is_known() ? again : value);
    });
}

void construction(std::string_view input) {
    const Construction read = parse_construction(input);
    require_stable(to_string(read),
                   [](const std::string& text) { return to_string(parse_construction(text)); });
    const Position position = embed(Tree::of(Ordinal::omega()), read, usual_rules(read));
    static_cast<void>(position.board.pieces(Window::around({}, 40)));
}

void strategy(std::string_view input) {
    const Position& start = relay_game().position;
    require_stable(to_string(parse_strategy(input, start)),
                   [&](const std::string& text) { return to_string(parse_strategy(text, start)); });
}

void fen(std::string_view input) {
    require_stable(to_fen(parse_fen(input)), [](const std::string& text) { return to_fen(parse_fen(text)); });
}

void pdn(std::string_view input) {
    static_cast<void>(is_fen_or_pdn(input));
    require_stable(to_pdn(parse_pdn(input).record),
                   [](const std::string& text) { return to_pdn(parse_pdn(text).record); });
}

void drawing(std::string_view input) {
    DiagramOptions options{.format = input.size() % 2 == 0 ? DiagramFormat::svg : DiagramFormat::tikz};
    std::istringstream lines{std::string(input)};
    for (std::string line; std::getline(lines, line);) {
        options.lines.push_back({line});
    }
    static_cast<void>(draw_diagram(finite_game(), options));
}

void certificate(std::string_view input) {
    std::istringstream file{std::string(input)};
    std::ostringstream verdict;
    try {
        if (!checker::judge(file, verdict, nullptr)) {
            throw InputError(verdict.str());
        }
    } catch (const checker::Unreadable& error) {
        throw InputError(error.what());
    }
}

/// The explorer's operation, a space, and the body of its request. Long work is cut short.
void request(std::string_view input) {
    const std::size_t space = std::min(input.find(' '), input.size());
    int looks = 0;
    const detail::Task task({.should_stop = [&] { return ++looks > 20'000; }});
    detail::until_stopped([&] {
        app::explorer::answer(std::string(input.substr(0, space)),
                              app::explorer::parse_request(input.substr(space)));
    });
}

/// Offshoot 1,000 is a long move by right, and under the instruments would pass for a hang.
bool names_a_far_offshoot(std::string_view input) {
    const std::string text = detail::lower_case(input);
    for (std::size_t at = 0; (at = text.find("offshoot", at)) != std::string::npos; ++at) {
        const std::size_t first = text.find_first_of("123456789", at);
        const std::size_t end = std::min(text.find_first_not_of("0123456789", first), text.size());
        if (first < end && end - first >= 3 && end - first <= 5) {
            return true;
        }
    }
    return false;
}

/// The project's own small files with these endings.
std::vector<std::string> files(std::initializer_list<std::string_view> endings) {
    std::vector<std::string> texts;
    for (const char* folder : {"/examples", "/tests/stored", "/tests/checker/sound"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(OMEGABOARD_SOURCE_DIR + std::string(folder))) {
            for (const std::string_view ending : endings) {
                if (entry.path().extension() == ending && entry.file_size() < 8'000) {
                    texts.push_back(app::read_file(entry.path()));
                }
            }
        }
    }
    return texts;
}

std::vector<std::string> requests() {
    const std::string start = R"( {"start": "omegaboard 1\ntree relay w\n", "moves": ["offshoot 1"], )";
    return {R"(open {"kind": "ordinal", "text": "w+1", "rules": "free-stop", "construction": "king"})",
            R"(open {"kind": "example", "text": "paper:3"})",
            "value" + start + R"("effort": "1"})",
            "state" + start + R"("job": "a"})",
            "move" + start + R"("text": "forced"})",
            R"(move {"start": "omegaboard 1\nB 0,0\nr 1,1\n", "from": "0,0", "to": "2,2"})",
            "edit" + start + R"("text": "r 40,2"})",
            "scenery" + start + R"("kind": "pieces", "window": "0,0,9,9"})",
            "rests" + start + R"("spacing": "2", "window": "0,0,9,9"})",
            "locate" + start + R"("text": "subtree 1"})"};
}

} // namespace

bool FuzzTarget::accepts(std::string_view input) const {
    if (names_a_far_offshoot(input)) {
        return false;
    }
    try {
        read(input);
        return true;
    } catch (const InputError&) {
    } catch (const Undecided&) {
    }
    return false;
}

const std::vector<FuzzTarget>& fuzz_targets() {
    static const std::vector<FuzzTarget> targets{
        {"ordinal",
         ordinal,
         {"w^(w+1)*3 + w^2 + 5", "ω²·3+ε₀", R"($\omega^{\omega}\cdot 2+\varphi(2,0)$)", "cmp(2^w, zeta_0)",
          "phi(w,1)[3] + e_w", "(w+1)^3"}},
        {"game",
         game,
         {"{0|*} + ^ + *5", "{2|1||0} <= +-1", "Stacks(B R*w) * 3/4", "Kayles(3, 4, 5)", "BRRB + R",
          "w^(1/2) - 1/w", "BornBy(1)", "^[2] + v<3> + Tiny(2)", "NimProduct(4, 4)"}},
        {"move",
         move,
         {"offshoot 2", "option 1", "jump for ever ", "0,0 x 2,2 x 4,4", "(0, 0) x 2,2 x 0,4 x -2,6"}},
        {"record", record, files({".pos"})},
        {"tree", tree, files({".tree", ".dot", ".json"})},
        {"construction", construction, files({".construction"})},
        {"strategy",
         strategy,
         {"omegaboard strategy 1\nplayer red\nline offshoot 2; forced\nfinish\nat fork play 3,-3 to 2,-2\n",
          "omegaboard strategy 1\nplayer black\ngoal avoid for 10 moves\nescape\ncapture\nsearch\n",
          "omegaboard strategy 1\nat choice play 1,1 x -1,-1\nchoose\n",
          "omegaboard strategy 1\nplayer black\ngoal avoid\nbranch\n"}},
        {"fen", fen, {"B:W21-32:B1-12", "W:WK4,28:BK11,19.", "W:Wa7:BKc3"}},
        {"pdn",
         pdn,
         {"[Event \"a\"]\n[GameType \"21\"]\n1. 11-15 {note} 22-18 (23-19) 2. 15x22 25x18 1-0\n",
          "[FEN \"B:W14,15,22,23:B10\"]\n10x17x26 *\n",
          "[GameType \"21,W,8,8,A0,0\"]\n1. c3d4* /FEN \"?:Wd4:Be5\"/ (60% {a}\n) e5xc3\n1. 0914\n",
          "[FEN \"B:W6,7,14,15,32:B2\"]\n1. 2x18 14-9 *\n"}},
        {"drawing",
         drawing,
         {"window -2,-2,8,8\nletters 2,2 0,4\narrow 0,0 x 2,2 x 4,4\nwidth 8cm\ntheme grey",
          R"(caption "A <&%_ " italic "B" ordinal "w^2" tex "$x$" or "x" sub "1")",
          "label 2,2 ordinal w+1\ntint rgb ff8800 1,1\npath blue 0,0 3,3 ...\ncross 1,3\nshow moves\nedge "
          "dotted",
          "view overview\nskip auto\ngame panels 2\nhide all\nsquare-size 4mm\ndpi 100"}},
        {"certificate", certificate, files({".cert", ".certificate"})},
        {"request", request, requests()}};
    return targets;
}

} // namespace omegaboard::testing
