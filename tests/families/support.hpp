#pragma once

#include <omegaboard/formats/record.hpp>
#include <omegaboard/tests/support/catch.hpp>
#include <omegaboard/tests/support/naive_bridge.hpp>

#include <climits>
#include <fstream>
#include <sstream>

namespace omegaboard::test {

inline Position written(const std::string& lines) { return parse_record("omegaboard 1\n" + lines).position; }

/// A file of examples/families/, with more lines at its end.
inline Position example(const std::string& name, const std::string& more = "") {
    std::ostringstream text;
    text << std::ifstream(std::string(OMEGABOARD_SOURCE_DIR) + "/examples/families/" + name + ".pos").rdbuf();
    return parse_record(text.str() + more).position;
}

class Dice {
public:
    explicit Dice(unsigned seed) : random_(seed) {}
    long operator()(long low, long high) {
        return low + static_cast<long>(random_() % static_cast<unsigned long>(high - low + 1));
    }
    bool one_in(long times) { return (*this)(1, times) == 1; }

private:
    std::mt19937 random_;
};

/// A polynomial in n and m, kept apart from the library's.
struct Formula {
    long one = 0;
    long n = 0;
    long nn = 0;
    long m = 0;
    long mm = 0;
    long nm = 0;

    [[nodiscard]] long at(long outer, long inner) const {
        return one + n * outer + nn * outer * outer + m * inner + mm * inner * inner + nm * outer * inner;
    }
    [[nodiscard]] Formula plus(const Formula& b, long times = 1) const {
        return {one + b.one * times, n + b.n * times,   nn + b.nn * times,
                m + b.m * times,     mm + b.mm * times, nm + b.nm * times};
    }
    [[nodiscard]] std::string text() const {
        std::string text = std::to_string(one);
        for (const auto& [factor, term] :
             {std::pair{n, "n"}, {nn, "n^2"}, {m, "m"}, {mm, "m^2"}, {nm, "nm"}}) {
            text += factor == 0 ? "" : (factor < 0 ? " - " : " + ") + std::to_string(std::abs(factor)) + term;
        }
        return text;
    }
};

/// One row in a block of its own.
struct Line {
    char piece = 'r';
    long first = 0;
    bool is_nested = false;
    Formula x;
    Formula y;
    naive::Point step{2, 2};
    std::optional<Formula> count = Formula{1};

    [[nodiscard]] std::string text() const {
        return "for n from " + std::to_string(first) + " {\n" + (is_nested ? "for m {\n" : "") + "ray " +
               piece + ' ' + x.text() + ", " + y.text() + " step " + std::to_string(step.first) + ',' +
               std::to_string(step.second) + (count ? " count " + count->text() : "") +
               (is_nested ? "\n}\n}\n" : "\n}\n");
    }

    /// Lays its pieces within a radius of 0,0, for so many values of each index.
    void expand(naive::Pieces& pieces, long radius, long values) const {
        for (long n = first; n < first + values; ++n) {
            for (long m = 0; m < (is_nested ? values : 1); ++m) {
                const naive::Point start{x.at(n, m), y.at(n, m)};
                const long middle = step.first != 0 ? -start.first / step.first : -start.second / step.second;
                const long end = std::min(middle + radius + 2, count ? count->at(n, m) : LONG_MAX);
                for (long k = std::max(0L, middle - radius - 1); k < end; ++k) {
                    const naive::Point point{start.first + k * step.first, start.second + k * step.second};
                    if (std::abs(point.first) <= radius && std::abs(point.second) <= radius) {
                        pieces[point] = piece;
                    }
                }
            }
        }
    }
};

} // namespace omegaboard::test
