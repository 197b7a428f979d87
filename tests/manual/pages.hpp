#pragma once

// What a Markdown page shows in its fenced blocks.

#include <omegaboard/tests/support/folder.hpp>

#include <sstream>
#include <vector>

namespace omegaboard::testing {

inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// The rest of the line after the mark, or nothing if it has none.
inline std::string after(const std::string& line, const std::string& mark) {
    const std::size_t at = line.find(mark);
    return at == std::string::npos ? "" : line.substr(at + mark.size());
}

struct Block {
    std::string language;
    std::string text;
};

inline std::vector<Block> blocks_in(const std::filesystem::path& page) {
    std::vector<Block> blocks;
    bool inside = false;
    for (const std::string& line : lines_of(text_of(page))) {
        if (line.starts_with("```")) {
            if (!inside) {
                blocks.push_back({line.substr(3)});
            }
            inside = !inside;
        } else if (inside) {
            blocks.back().text += line + '\n';
        }
    }
    return blocks;
}

struct Call {
    std::string command;
    /// How its standard output begins.
    std::string output;
    int status = 0;

    /// Its comment may say "# prints TEXT" or "# exits with N", with no condition.
    static Call of(const std::string& line) {
        const std::string printed = after(line, "# prints ");
        const std::string status = after(line, "# exits with ") + ',';
        return {line, printed.empty() ? "" : printed + '\n', status.find(',') == 1 ? status[0] - '0' : 0};
    }
};

/// In a `console` block, each line that starts with "$ ", with the lines after it. In a `sh` block, each line
/// but those that build or check the project itself.
inline std::vector<Call> calls_in(const std::filesystem::path& page) {
    std::vector<Call> calls;
    for (const Block& block : blocks_in(page)) {
        for (const std::string& line : lines_of(block.text)) {
            if (block.language == "console" && line.starts_with("$ ")) {
                calls.push_back(Call::of(line.substr(2)));
            } else if (block.language == "console" && line != "...") {
                calls.back().output += line + '\n';
            } else if (block.language == "sh" && line.find("scripts/") == std::string::npos &&
                       !line.starts_with("npm ") && !line.starts_with("cmake ")) {
                calls.push_back(Call::of(line));
            }
        }
    }
    return calls;
}

/// The comments on the lines of a program that print. In a loop, ", then " parts the rounds.
inline std::string promised_output(const std::string& program) {
    std::string output;
    for (const std::string& line : lines_of(program)) {
        for (std::string rest = after(after(line, "std::cout"), "// "); !rest.empty();
             rest = after(rest, ", then ")) {
            output += rest.substr(0, rest.find(", then ")) + '\n';
        }
    }
    return output;
}

} // namespace omegaboard::testing
