#include <omegaboard/app/suggestion.hpp>

#include <algorithm>
#include <cctype>

namespace omegaboard::app {
namespace {

/// The fewest insertions, deletions, changes and swaps of neighbours that turn one into the other.
std::size_t edit_distance(const std::string& a, const std::string& b) {
    std::vector table(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
    for (std::size_t i = 0; i <= a.size(); ++i) {
        for (std::size_t j = 0; j <= b.size(); ++j) {
            if (i == 0 || j == 0) {
                table[i][j] = i + j;
                continue;
            }
            table[i][j] = std::min({table[i - 1][j] + 1, table[i][j - 1] + 1,
                                    table[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                table[i][j] = std::min(table[i][j], table[i - 2][j - 2] + 1);
            }
        }
    }
    return table[a.size()][b.size()];
}

} // namespace

std::string did_you_mean(const std::string& typed, const std::vector<std::string>& known) {
    constexpr std::size_t longest_word = 64;
    std::string word = typed.substr(0, longest_word);
    for (char& letter : word) {
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    }
    std::string best;
    std::size_t too_far = word.size() < 5 ? 2 : 3;
    for (const std::string& candidate : known) {
        const bool abbreviated = word.size() >= 3 && candidate.starts_with(word);
        const std::size_t distance = abbreviated ? 1 : edit_distance(word, candidate);
        if (distance < too_far) {
            too_far = distance;
            best = candidate;
        }
    }
    return best.empty() ? "" : "; did you mean '" + best + "'?";
}

} // namespace omegaboard::app
