#include "convert.hpp"

namespace omegaboard::python {
namespace {

// Long integers pass as hexadecimal text, on which Python puts no limit. Halving keeps that nearly linear.
constexpr std::size_t digits_in_a_word = 15;

Integer from_hex(std::string_view digits) {
    if (digits.size() <= digits_in_a_word) {
        return std::stoull(std::string(digits), nullptr, 16);
    }
    const std::size_t high = digits.size() / 2;
    return (from_hex(digits.substr(0, high)) << 4 * (digits.size() - high)) + from_hex(digits.substr(high));
}

void append_hex(std::string& text, const Integer& value, std::size_t digits) {
    if (digits <= digits_in_a_word) {
        for (const std::int64_t word = value.to_int64().value(); digits-- > 0;) {
            text += "0123456789abcdef"[(word >> 4 * digits) & 15];
        }
        return;
    }
    const std::size_t low = digits / 2;
    const Integer high = value >> 4 * low;
    append_hex(text, high, digits - low);
    append_hex(text, value - (high << 4 * low), low);
}

} // namespace

void refuse_type(const char* wanted, nb::handle given) {
    throw nb::type_error(
        ("expected " + std::string(wanted) + ", not " + Py_TYPE(given.ptr())->tp_name).c_str());
}

template <>
Integer Convert<Integer>::load(nb::handle object) {
    const nb::object number = owned(unless_ended(PyNumber_Index, object.ptr()));
    int overflow = 0;
    const long long small = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    if (overflow == 0) {
        return small;
    }
    const auto text = python::load<std::string>(owned(PyNumber_ToBase(number.ptr(), 16)));
    const std::string_view digits = std::string_view(text).substr(text.find('x') + 1);
    if (4 * digits.size() > Integer::max_bits) {
        throw LimitError("the integer is too large: the limit is " + std::to_string(Integer::max_bits) +
                         " bits");
    }
    return overflow < 0 ? -from_hex(digits) : from_hex(digits);
}

template <>
nb::object Convert<Integer>::store(const Integer& value) {
    if (const auto small = value.to_int64()) {
        return owned(PyLong_FromLongLong(*small));
    }
    std::string text = value.sign() < 0 ? "-" : "";
    append_hex(text, abs(value), (value.bit_length() + 3) / 4);
    return owned(PyLong_FromString(text.c_str(), nullptr, 16));
}

template <>
Ordinal Convert<Ordinal>::load(nb::handle object) {
    if (const auto* value = unboxed<Ordinal>(object)) {
        return *value;
    }
    if (PyIndex_Check(object.ptr()) == 0) {
        refuse_type("an Ordinal or an integer", object);
    }
    return python::load<Integer>(object);
}

template <>
bool Convert<bool>::load(nb::handle object) {
    if (!PyBool_Check(object.ptr())) {
        refuse_type("True or False", object);
    }
    return object.is(Py_True);
}

template <>
nb::object Convert<bool>::store(const bool& value) {
    return nb::bool_(value);
}

template <>
std::string Convert<std::string>::load(nb::handle object) {
    if (!PyBytes_Check(object.ptr()) && !PyUnicode_Check(object.ptr())) {
        refuse_type("a string", object);
    }
    const nb::object bytes = PyBytes_Check(object.ptr())
                                 ? nb::borrow(object)
                                 : owned(PyUnicode_AsEncodedString(object.ptr(), "utf-8", "surrogateescape"));
    return {PyBytes_AsString(bytes.ptr()), static_cast<std::size_t>(PyBytes_Size(bytes.ptr()))};
}

template <>
nb::object Convert<std::string>::store(const std::string& value) {
    return owned(PyUnicode_DecodeUTF8(value.data(), static_cast<Py_ssize_t>(value.size()), "replace"));
}

template <>
Shared Convert<Shared>::load(nb::handle object) {
    return share(object);
}

template <>
nb::object Convert<Bytes>::store(const Bytes& value) {
    return owned(PyBytes_FromStringAndSize(value.bytes.data(), static_cast<Py_ssize_t>(value.bytes.size())));
}

nb::tuple items_of(nb::handle sequence, std::optional<std::size_t> count) {
    if (!PyTuple_Check(sequence.ptr()) && !PyList_Check(sequence.ptr())) {
        refuse_type("a tuple or a list", sequence);
    }
    auto items = nb::borrow<nb::tuple>(PyList_Check(sequence.ptr()) ? owned(PyList_AsTuple(sequence.ptr()))
                                                                    : nb::borrow(sequence));
    if (count && items.size() != *count) {
        throw nb::type_error(
            ("expected " + std::to_string(*count) + " items, not " + std::to_string(items.size())).c_str());
    }
    return items;
}

std::size_t bounded(const Integer& number, std::size_t low, std::size_t high, const char* name) {
    if (number < low || number > high) {
        throw InputError(std::string(name) + " must be from " + std::to_string(low) + " to " +
                         std::to_string(high));
    }
    return static_cast<std::size_t>(number.to_int64().value());
}

void define_untyped(nb::module_& module, const char* name, std::function<nb::object(nb::handle)> function) {
    module.def(name,
               [function = std::move(function)](const nb::args& arguments) { return function(arguments); });
}

} // namespace omegaboard::python

NB_MODULE(_core, module) {
    using namespace omegaboard::python;
    module.doc() = "The compiled part of omegaboard. Only Ordinal is meant to be used directly.";
    bind_runtime(module);
    bind_ordinals(module);
    bind_games(module);
    bind_draughts(module);
}
