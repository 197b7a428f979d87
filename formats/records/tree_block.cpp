#include <omegaboard/formats/records/tree_block.hpp>
#include <omegaboard/ordinals/notation.hpp>
#include <omegaboard/trees/language/cursor.hpp>
#include <omegaboard/trees/ranks/node.hpp>

#include <algorithm>

namespace omegaboard::detail {
namespace {

bool is_only(std::string_view line, std::string_view sign) {
    const TextPlace nowhere;
    Cursor in(line, nowhere);
    return in.accept(sign) && in.at_end();
}

} // namespace

bool opens_tree_block(std::string_view rest) { return is_only(rest, "{"); }

TreeReading read_tree_block(Lines& lines, const std::string& file) {
    const std::size_t opening = lines.number();
    std::string program;
    // Ordinal expressions have braces too.
    for (std::ptrdiff_t open = 0; lines.next();) {
        const std::string_view code = lines.whole().substr(0, lines.whole().find('#'));
        if (open <= 0 && is_only(code, "}")) {
            return read_tree_program(program, {file, opening + 1, 1});
        }
        open += std::count(code.begin(), code.end(), '{') - std::count(code.begin(), code.end(), '}');
        program.append(lines.whole()) += '\n';
    }
    throw InputError("this tree is never closed: end it with a line that has only '}'", {file, opening});
}

std::string tree_text(const Tree& tree) {
    if (const auto ordinal = tree.node().ordinal()) {
        return to_string(*ordinal);
    }
    const std::string program = decode_text(to_program(tree), "");
    // A program that came from a block is indented already. A long one has no room for it.
    const bool indents = !program.starts_with(' ') && program.size() < max_tree_bytes / 4;
    std::string text = "{\n";
    for (Lines lines(program); lines.next();) {
        const bool is_first = text.size() == 2;
        text.append(indents && (is_first || !lines.whole().empty()) ? "  " : "").append(lines.whole()) +=
            '\n';
    }
    return text + '}';
}

} // namespace omegaboard::detail
