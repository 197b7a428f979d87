#pragma once

#include <string_view>
#include <vector>

namespace omegaboard {

/// A position file that is built into the library.
struct ExampleFile {
    /// "paper:7" for examples/paper/7.pos.
    std::string_view name;
    /// The whole file, for parse_record.
    std::string_view text;

    /// The file's first line of comment.
    [[nodiscard]] std::string_view summary() const;
};

/// All of them, each figure before its variants.
const std::vector<ExampleFile>& example_files();

/// Whether a name starts as the examples' names do, with "paper:" for instance, and so is not a path.
bool is_example_name(std::string_view name);

/// Throws InputError, listing the names, if there is no such example.
const ExampleFile& example_file(std::string_view name);

} // namespace omegaboard
