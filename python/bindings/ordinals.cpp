// Ordinal is the one class that is written here and not in Python, for the speed of its operators.

#include "convert.hpp"

#include <omegaboard/ordinals/notation.hpp>

namespace omegaboard::python {
namespace {

using Self = const Box<Ordinal>&;
using Class = nb::class_<Box<Ordinal>>;
using Operator = Ordinal (*)(const Ordinal&, const Ordinal&);

/// The most that parse_ordinal reads.
constexpr std::size_t max_pickled_bytes = 4'000'000;

template <typename Function>
auto patiently(const Function& function) {
    decltype(function()) result{};
    run([&] { result = function(); });
    return result;
}

std::string text_of(Self self, Notation notation) {
    return briefly([&] { return to_string(*self.value, notation); });
}

Ordinal read(nb::handle object) {
    if (!PyUnicode_Check(object.ptr())) {
        return load<Ordinal>(object);
    }
    const auto text = load<std::string>(object);
    const OrdinalReading reading = patiently([&] { return read_ordinal(text); });
    if (!reading.warnings.empty()) {
        call(nb::module_::import_("omegaboard._errors").attr("warn"),
             nb::make_tuple(store(reading.warnings)));
    }
    return reading.value;
}

/// Defines an operator and its reflection. Sums and products are over too soon to give up the GIL for.
void define_operator(Class& type, const std::string& name, Operator operation, bool is_brief = false) {
    for (const bool is_reflected : {false, true}) {
        const auto apply = [=](Self self, nb::handle object) -> nb::object {
            if (PyIndex_Check(object.ptr()) == 0) {
                return nb::not_implemented();
            }
            const auto other = load<Ordinal>(object);
            const auto work = [&] {
                return is_reflected ? operation(other, *self.value) : operation(*self.value, other);
            };
            return Convert<Ordinal>::store(is_brief ? briefly(work) : patiently(work));
        };
        type.def(((is_reflected ? "__r" : "__") + name + "__").c_str(), apply, nb::is_operator());
    }
}

/// A finite ordinal compares as its integer does. An infinite one is above every integer, however long.
void define_comparison(Class& type, const char* name, int relation) {
    const auto apply = [relation](Self self, nb::handle object) -> nb::object {
        std::strong_ordering order = std::strong_ordering::greater;
        if (const auto* other = unboxed<Ordinal>(object)) {
            order = briefly([&] { return std::optional(*self.value <=> *other); }).value();
        } else if (self.value->is_finite()) {
            const nb::object number = store(self.value->finite_part());
            return owned(unless_ended(PyObject_RichCompare, number.ptr(), object.ptr(), relation));
        } else if (PyIndex_Check(object.ptr()) == 0) {
            return nb::not_implemented();
        }
        const int sign = std::is_lt(order) ? -1 : static_cast<int>(std::is_gt(order));
        return nb::steal([&]() -> PyObject* { Py_RETURN_RICHCOMPARE(sign, 0, relation); }());
    };
    type.def(name, apply, nb::is_operator());
}

Ordinal subtract(const Ordinal& a, const Ordinal& b) {
    if (!a.is_finite() && b.is_finite() && !b.is_zero()) {
        throw InputError("an infinite ordinal minus a number has two readings: use predecessor() to take 1 "
                         "from its end, or left_subtract(b, a) for the c with b + c = a");
    }
    return left_subtract(b, a);
}

nb::object integer_of(Self self) {
    if (!self.value->is_finite()) {
        throw nb::type_error("an infinite ordinal is no integer");
    }
    return store(self.value->finite_part());
}

void define_arithmetic(Class& type) {
    define_operator(
        type, "add", [](const Ordinal& a, const Ordinal& b) { return a + b; }, true);
    define_operator(
        type, "mul", [](const Ordinal& a, const Ordinal& b) { return a * b; }, true);
    define_operator(type, "sub", subtract, true);
    define_operator(type, "pow", [](const Ordinal& a, const Ordinal& b) { return pow(a, b); });
    define_operator(type, "floordiv",
                    [](const Ordinal& a, const Ordinal& b) { return divide(a, b).quotient; });
    define_operator(type, "mod", [](const Ordinal& a, const Ordinal& b) { return divide(a, b).remainder; });
    for (const auto& [name, relation] : {std::pair{"__eq__", Py_EQ},
                                         {"__ne__", Py_NE},
                                         {"__lt__", Py_LT},
                                         {"__le__", Py_LE},
                                         {"__gt__", Py_GT},
                                         {"__ge__", Py_GE}}) {
        define_comparison(type, name, relation);
    }
    for (const bool is_reflected : {false, true}) {
        type.def(
            is_reflected ? "__rdivmod__" : "__divmod__",
            [=](Self self, nb::handle object) -> nb::object {
                if (PyIndex_Check(object.ptr()) == 0) {
                    return nb::not_implemented();
                }
                const auto other = load<Ordinal>(object);
                const auto [quotient, remainder] = patiently(
                    [&] { return is_reflected ? divide(other, *self.value) : divide(*self.value, other); });
                return store(std::tuple(quotient, remainder));
            },
            nb::is_operator());
        type.def(is_reflected ? "__rxor__" : "__xor__", [](Self, nb::handle) -> nb::object {
            throw nb::type_error("in Python a power is written **, as in w**2");
        });
    }
}

void define_protocols(Class& type) {
    type.def("__hash__", [](Self self) {
        return self.value->is_finite() ? nb::hash(integer_of(self))
                                       : static_cast<Py_hash_t>(self.value->hash() >> 1);
    });
    type.def("__bool__", [](Self self) { return !self.value->is_zero(); });
    type.def("__index__", integer_of).def("__int__", integer_of);
    type.def("__str__", [](Self self) { return store(text_of(self, Notation::ascii)); });
    type.def("__repr__", [](Self self) { return store(text_of(self, Notation::ascii)); });
    type.def("__format__", [](Self self, const nb::str& format) {
        return owned(PyObject_Format(store(text_of(self, Notation::ascii)).ptr(), format.ptr()));
    });
    type.def("_repr_latex_", [](Self self) { return store("$" + text_of(self, Notation::latex) + "$"); });
    type.def(
        "_latex_", [](Self self) { return store(text_of(self, Notation::latex)); }, "For Sage's latex().");
    type.def("__reduce__", [](Self self) {
        const std::string text = text_of(self, Notation::ascii);
        if (text.size() > max_pickled_bytes) {
            throw LimitError("this ordinal's text is too long to be read back, so it cannot be pickled");
        }
        return nb::make_tuple(nb::type<Box<Ordinal>>(), nb::make_tuple(store(text)));
    });
}

void define_parts(Class& type) {
    type.def(
        "latex", [](Self self) { return store(text_of(self, Notation::latex)); },
        "The normal form in LaTeX, without dollar signs.");
    type.def(
        "unicode", [](Self self) { return store(text_of(self, Notation::unicode)); },
        "The normal form, as in ω²·3 + ω.");
    type.def_prop_ro(
        "is_finite", [](Self self) { return self.value->is_finite(); }, "Whether it is below w.");
    type.def_prop_ro(
        "is_successor", [](Self self) { return self.value->is_successor(); }, "Whether it is some a + 1.");
    type.def_prop_ro(
        "is_limit", [](Self self) { return self.value->is_limit(); },
        "Whether it is neither 0 nor a successor.");
    type.def_prop_ro(
        "finite_part", [](Self self) { return store(self.value->finite_part()); },
        "The integer n in limit_part + n.");
    type.def_prop_ro(
        "limit_part", [](Self self) { return store(self.value->limit_part()); },
        "The greatest limit that is not above it, or 0.");
    type.def_prop_ro(
        "terms",
        [](Self self) {
            nb::list terms;
            for (const auto& [exponent, coefficient] : self.value->terms()) {
                terms.append(store(std::tuple(exponent, coefficient)));
            }
            return terms;
        },
        "The Cantor normal form, as pairs (exponent, coefficient), largest first.");
    type.def(
        "predecessor", [](Self self) { return store(self.value->predecessor()); },
        "The a of a successor a + 1.");
    type.def(
        "fundamental",
        [](Self self, nb::handle n) {
            const auto index = load<Integer>(n);
            return store(patiently([&] { return self.value->fundamental(index); }));
        },
        nb::arg("n"), "Element n of a limit's fundamental sequence, counted from 0.");
}

} // namespace

void bind_ordinals(nb::module_& module) {
    Class type(
        module, "Ordinal", nb::is_final(),
        "An ordinal below Gamma_0, from an integer or a text such as 'w^w + 1'.\n\n"
        "It is immutable, and mixes with integers under + * ** // % and the comparisons. a - b is the c\n"
        "with b + c == a. A finite ordinal equals its integer, and has the same hash.");
    type.attr("__module__") = "omegaboard";
    type.def(
        "__init__", [](Box<Ordinal>* self, nb::handle value) { new (self) Box<Ordinal>(read(value)); },
        nb::arg("value").none() = 0);
    define_arithmetic(type);
    define_protocols(type);
    define_parts(type);

    define(module, "veblen", [](const Ordinal& a, const Ordinal& b) { return veblen(a, b); });
    define(module, "left_subtract", [](const Ordinal& a, const Ordinal& b) { return left_subtract(a, b); });
    define(module, "natural_sum", [](const Ordinal& a, const Ordinal& b) { return natural_sum(a, b); });
    define(module, "natural_product",
           [](const Ordinal& a, const Ordinal& b) { return natural_product(a, b); });
}

} // namespace omegaboard::python
