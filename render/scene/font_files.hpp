#pragma once

#include <string>
#include <vector>

namespace omegaboard::detail::scene {

struct FontFile {
    std::string path;
    int index = 0; // among the fonts of the file
};

/// Whether this very family is installed. Fontconfig would silently take another in its place.
bool font_is_installed(const std::string& family);

/// Where to look for a character, best first: DejaVu Serif, DejaVu Sans, and with fontconfig any other font.
std::vector<FontFile> font_files_for(char32_t character, bool bold);

} // namespace omegaboard::detail::scene
