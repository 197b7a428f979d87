// With the name of a format, draws figure 7. Without, checks what differs in a build without Cairo and GMP.

#include <omegaboard/formats/examples.hpp>
#include <omegaboard/render/diagram.hpp>
#include <omegaboard/values/value.hpp>

#include <iostream>

namespace {

using namespace omegaboard;

void require(bool holds, const std::string& what) {
    if (!holds) {
        throw std::runtime_error("core: expected " + what);
    }
}

std::string refusal(const Record& record, DiagramFormat format) {
    try {
        return draw_diagram(record, {format}).bytes;
    } catch (const InputError& error) {
        return error.cause();
    }
}

} // namespace

int main(int count, char** arguments) try {
    const Record record = parse_record(example_file("paper:7").text);
    if (count > 1) {
        std::cout << draw_diagram(record, {parse_diagram_format(arguments[1])}).bytes;
        return 0;
    }
    require(evaluate(record.position).exact() == Ordinal::omega(), "the value w");
    for (const DiagramFormat format : {DiagramFormat::png, DiagramFormat::pdf}) {
        require(refusal(record, format).find("built without Cairo") != std::string::npos, "a refusal");
    }
    for (std::size_t zeros = 1; zeros < 5'000; zeros += zeros / 8 + 1) {
        const Integer number = -7 * pow(Integer(10), zeros + 1) - 3;
        const std::string digits = "-7" + std::string(zeros, '0') + '3';
        require(number.to_string() == digits && Integer::parse(digits) == number, digits);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
