#include <omegaboard/draughts/moves/scanner.hpp>
#include <omegaboard/formats/construction_file.hpp>
#include <omegaboard/formats/trees/construction_block.hpp>
#include <omegaboard/trees/embedding/lay_out.hpp>
#include <omegaboard/trees/gadgets/construction_text.hpp>

namespace omegaboard {
namespace {

using namespace detail;

/// A file that was printed before a built-in construction had its choice still means that construction.
bool is_copy_of(Blueprint ours, const Blueprint& copy) {
    if (copy.choices.empty()) {
        ours.choices.clear();
    }
    return blueprint_text(ours) == blueprint_text(copy);
}

Construction read_construction(std::string_view text, const TextPlace& origin) {
    const auto blueprint = std::make_shared<const Blueprint>(read_blueprint(text, origin));
    require_room(*blueprint, origin);
    const auto ours = built_in_blueprint(blueprint->name);
    if (ours && !is_copy_of(*ours, *blueprint)) {
        throw InputError("this differs from the built-in construction '" + ours->name +
                             "': give it a 'name', and a 'credit', of its own",
                         origin);
    }
    return Construction(ours ? ours : blueprint);
}

} // namespace

Construction parse_construction(std::string_view text, const std::string& file) {
    return read_decoded(text, file, [&](std::string_view plain) {
        return read_construction(plain, {file, 1});
    });
}

Rules usual_rules(const Construction& construction) { return construction.blueprint()->meant_for.front(); }

Construction meant_for(const Construction& construction, Rules rules) {
    if (construction.is_meant_for(rules) || is_built_in(*construction.blueprint())) {
        return construction;
    }
    Blueprint blueprint = *construction.blueprint();
    blueprint.meant_for.push_back(rules);
    return Construction(std::make_shared<const Blueprint>(std::move(blueprint)));
}

std::string to_string(const Construction& construction) { return blueprint_text(*construction.blueprint()); }

Construction detail::read_construction_block(Lines& lines, const std::string& file) {
    const std::size_t opening = lines.number();
    std::string text;
    while (lines.next()) {
        if (Scanner(lines.without_comment()).rest() == "}") {
            return read_construction(text, {file, opening + 1});
        }
        text.append(lines.whole()) += '\n';
    }
    throw InputError("this construction is never closed: end it with a line that has only '}'",
                     {file, opening});
}

std::string detail::construction_block(const Blueprint& blueprint) {
    return is_built_in(blueprint) ? ""
                                  : "construction {\n" + prefixed("  ", blueprint_text(blueprint)) + "}\n";
}

} // namespace omegaboard
