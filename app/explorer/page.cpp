#include <omegaboard/app/explorer/page.hpp>

#include <omegaboard/app/console.hpp>
#include <omegaboard/app/explorer/rules_text.hpp>
#include <omegaboard/app/explorer/scenery.hpp>
#include <omegaboard/draughts/board/region.hpp>
#include <omegaboard/ordinals/base/budget.hpp>
#include <omegaboard/render/diagrams/framing.hpp>

#include <boost/algorithm/string/replace.hpp>
#include <nlohmann/json.hpp>

#include <deque>

namespace omegaboard::app::explorer {
namespace {

using detail::Region;

/// A position's pieces are kept as far as this from the action, and beyond it only ladders.
constexpr int kept_reach = 160;
constexpr int kept_margin = 12;
/// Enough for the levels of the tree that are shown. Whole games would take quadratic room.
constexpr std::size_t remembered_moves = 8;

/// The games that a file holds, the start first. Each one's choices lead to consecutive later ones.
struct PageNode {
    Game game;
    Value value;
    Choices choices;
    std::size_t first_child = 0;
};

std::deque<PageNode> unfold(const Position& start, std::size_t breadth) {
    std::deque<PageNode> nodes{{.game = {.positions = {start}}}};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        detail::Budget::announce("position " + std::to_string(index + 1) + " of at least " +
                                 std::to_string(nodes.size()));
        PageNode& node = nodes[index];
        const Position& position = node.game.position();
        node.value = evaluate(position, Colour::red);
        if (!node.value.at_most && index == 0) {
            // An evaluation that was cut short says nothing about the position.
            detail::Budget::check();
            throw InputError("Red has no proved win here, so the games would not end: " + node.value.reason);
        }
        if (node.value.at_most && position.turn == Colour::black) {
            node.choices = choices_of(position, breadth, 1);
        } else if (node.value.best_move) {
            node.choices.list = {named(position, *node.value.best_move)};
        }
        node.first_child = nodes.size();
        if (nodes.size() + node.choices.list.size() > max_standalone_positions) {
            throw LimitError("at breadth " + std::to_string(breadth) + " the games have more than " +
                             std::to_string(max_standalone_positions) +
                             " positions: choose a smaller breadth or a smaller value");
        }
        for (const Choice& choice : node.choices.list) {
            Game game = node.game;
            game.add(choice.name, choice.move);
            if (game.moves.size() > remembered_moves) {
                game.names.erase(game.names.begin());
                game.moves.erase(game.moves.begin());
                game.positions.erase(game.positions.begin());
            }
            nodes.push_back({std::move(game)});
        }
    }
    return nodes;
}

Json describe_node(const PageNode& node) {
    const Position& position = node.game.position();
    const Square focus = detail::diagram::focus_of(position, node.game.last_move());
    Region seen = Region::of(detail::diagram::choose_frame(position, node.game.last_move(), {}).window);
    for (const Choice& choice : node.choices.list) {
        seen = seen.hull(Region::of(choice.move.to()));
    }
    seen = seen.grown(kept_margin);
    const Region near = Region::of(focus).grown(kept_reach);
    const Region kept{seen.x.intersection(near.x), seen.y.intersection(near.y)};
    const Window detailed = *(seen.meets(near) ? kept : near).window();
    return Json::object({{"state", describe(node.game, node.choices)},
                         {"value", describe(node.value)},
                         {"scenery", scenery(position, *seen.window(), detailed)},
                         {"rests", resting_values(position, detailed, 1)},
                         {"firstChild", node.first_child}});
}

/// The modules as one, for a file that can import nothing. Their top-level names must differ.
std::string joined_modules() {
    std::string script;
    for (const char* name : {"text.js", "camera.js", "painter.js", "bearings.js", "board.js", "stage.js",
                             "panels.js", "standalone.js"}) {
        std::string text(*page_file(name));
        for (std::size_t at = 0; (at = text.find("\nimport ", at)) != std::string::npos;) {
            text.erase(at, text.find(';', at) + 1 - at);
        }
        script += text;
    }
    return script;
}

} // namespace

std::optional<std::string_view> page_file(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include <page_files.inc>
    };
    const auto found = files.find(name);
    return found != files.end() ? std::optional(found->second) : std::nullopt;
}

std::string standalone_page(const Position& position, std::size_t breadth) {
    const std::deque<PageNode> nodes = unfold(position, breadth);
    Json described = Json::array();
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        detail::Budget::announce("picture " + std::to_string(index + 1) + " of " +
                                 std::to_string(nodes.size()));
        described.push_back(describe_node(nodes[index]));
    }
    detail::Budget::check();
    const Json data =
        Json::object({{"breadth", breadth},
                      {"jumping", jumping_rule(position.rules)},
                      {"rules", all_rules_text(position.rules, position.board.edges() != nullptr)},
                      {"definition", value_definition()},
                      {"nodes", std::move(described)}});
    std::string page(*page_file("standalone.html"));
    // In JSON, '<' can only stand within a string, where its escape means the same and ends no script.
    page.insert(page.find("</body>"), "<style>\n" + std::string(*page_file("style.css")) + "</style>\n" +
                                          R"(<script id="games" type="application/json">)" +
                                          boost::replace_all_copy(json_text(data), "<", "\\u003c") +
                                          "</script>\n<script type=\"module\">\n" + joined_modules() +
                                          "</script>\n");
    return page;
}

} // namespace omegaboard::app::explorer
