// Finds the files of fonts. A build with Cairo asks fontconfig. One without looks for DejaVu in the folder
// that was named when it was configured.

#include <omegaboard/render/scene/font_files.hpp>

#ifdef OMEGABOARD_CAIRO

#include <fontconfig/fontconfig.h>

#include <memory>

namespace omegaboard::detail::scene {
namespace {

using Pattern = std::unique_ptr<FcPattern, void (*)(FcPattern*)>;

std::string property(const Pattern& font, const char* name) {
    FcChar8* text = nullptr;
    const bool found = font && FcPatternGetString(font.get(), name, 0, &text) == FcResultMatch;
    return found ? reinterpret_cast<const char*>(text) : "";
}

/// The installed font that is nearest to the family and has the character, if any has it.
Pattern match(const char* family, bool bold, char32_t character) {
    const Pattern wanted(FcPatternCreate(), FcPatternDestroy);
    FcPatternAddString(wanted.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family));
    FcPatternAddInteger(wanted.get(), FC_WEIGHT, bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcCharSet* const characters = FcCharSetCreate();
    FcCharSetAddChar(characters, character);
    FcPatternAddCharSet(wanted.get(), FC_CHARSET, characters);
    FcCharSetDestroy(characters);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    return {FcFontMatch(nullptr, wanted.get(), &result), FcPatternDestroy};
}

} // namespace

bool font_is_installed(const std::string& family) {
    return property(match(family.c_str(), false, U'a'), FC_FAMILY) == family;
}

std::vector<FontFile> font_files_for(char32_t character, bool bold) {
    Pattern font = match("DejaVu Serif", bold, character);
    if (property(font, FC_FAMILY) != "DejaVu Serif") {
        font = match("DejaVu Sans", bold, character);
    }
    FontFile file{property(font, FC_FILE)};
    FcPatternGetInteger(font.get(), FC_INDEX, 0, &file.index);
    return {file};
}

} // namespace omegaboard::detail::scene

#else

#include <fstream>

namespace omegaboard::detail::scene {
namespace {

FontFile file_of(std::string family, bool bold) {
    std::erase(family, ' ');
    return {OMEGABOARD_FONT_DIR "/" + family + (bold ? "-Bold.ttf" : ".ttf")};
}

} // namespace

bool font_is_installed(const std::string& family) {
    return std::ifstream(file_of(family, false).path).good();
}

std::vector<FontFile> font_files_for(char32_t /*character*/, bool bold) {
    return {file_of("DejaVu Serif", bold), file_of("DejaVu Serif", false), file_of("DejaVu Sans", bold),
            file_of("DejaVu Sans", false)};
}

} // namespace omegaboard::detail::scene

#endif
