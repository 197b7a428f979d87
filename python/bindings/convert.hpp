// Values between Python and the library. `load` checks all that it is given, and copies it, so that the
// library never sees an object that another thread could change. The library's own types travel in boxes,
// which Python can neither make nor open. nanobind's casters are not used for this, since they may not throw.
#pragma once

#include "runtime.hpp"

#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/ordinals/ordinal.hpp>

#include <tuple>
#include <vector>

namespace omegaboard::python {

template <typename T>
struct Box {
    std::optional<T> value;

    explicit Box(T held) : value(std::move(held)) {}
    Box(const Box&) = delete;
    Box& operator=(const Box&) = delete;
    /// Destruction recurses as deeply as anything else.
    ~Box() {
        if (stack_left() < stack_needed) [[unlikely]] {
            auto* const last = new std::optional<T>(std::move(value));
            try {
                on_new_stack([last] { delete last; });
            } catch (const std::exception&) {
                // Without a thread, the value is leaked.
            }
        }
        value.reset();
        collect();
    }
};

[[noreturn]] void refuse_type(const char* wanted, nb::handle given);

/// Null unless the object is such a box, and is filled.
template <typename T>
const T* unboxed(nb::handle object) {
    static const nb::handle type = nb::type<Box<T>>();
    const bool is_box = object.type().is(type) && nb::inst_ready(object);
    return is_box ? &*nb::inst_ptr<Box<T>>(object)->value : nullptr;
}

template <typename T>
struct Convert {
    static T load(nb::handle object) {
        const T* const value = unboxed<T>(object);
        if (value == nullptr) {
            refuse_type(nb::type_name(nb::type<Box<T>>()).c_str(), object);
        }
        return *value;
    }
    static nb::object store(const T& value) {
        static const nb::handle type = nb::type<Box<T>>();
        nb::object box = nb::inst_alloc(type);
        new (nb::inst_ptr<Box<T>>(box)) Box<T>(value);
        nb::inst_mark_ready(box);
        return box;
    }
};

template <typename T>
T load(nb::handle object) {
    return Convert<T>::load(object);
}
template <typename T>
nb::object store(const T& value) {
    return Convert<T>::store(value);
}

/// Takes whatever has __index__, as the integers of Sage, SymPy and NumPy do.
template <>
Integer Convert<Integer>::load(nb::handle object);
template <>
nb::object Convert<Integer>::store(const Integer& value);
/// Takes an integer too.
template <>
Ordinal Convert<Ordinal>::load(nb::handle object);
template <>
bool Convert<bool>::load(nb::handle object);
template <>
nb::object Convert<bool>::store(const bool& value);
/// Takes bytes too.
template <>
std::string Convert<std::string>::load(nb::handle object);
template <>
nb::object Convert<std::string>::store(const std::string& value);
template <>
Shared Convert<Shared>::load(nb::handle object);

/// A result that is not text.
struct Bytes {
    std::string bytes;
};
template <>
nb::object Convert<Bytes>::store(const Bytes& value);

/// The items of a tuple or a list, of which there must be `count` if that is given.
nb::tuple items_of(nb::handle sequence, std::optional<std::size_t> count = std::nullopt);

template <typename T>
struct Convert<std::optional<T>> {
    static std::optional<T> load(nb::handle object) {
        return object.is_none() ? std::nullopt : std::optional<T>(python::load<T>(object));
    }
    static nb::object store(const std::optional<T>& value) {
        return value ? python::store(*value) : nb::none();
    }
};

template <typename T>
struct Convert<std::vector<T>> {
    static std::vector<T> load(nb::handle object) {
        std::vector<T> values;
        const nb::tuple items = items_of(object);
        for (const nb::handle item : items) {
            values.push_back(python::load<T>(item));
        }
        return values;
    }
    static nb::object store(const std::vector<T>& values) {
        nb::list list;
        for (const T& value : values) {
            list.append(python::store(value));
        }
        return list;
    }
};

template <typename... T>
struct Convert<std::tuple<T...>> {
    static std::tuple<T...> load(nb::handle object) {
        const nb::tuple items = items_of(object, sizeof...(T));
        return [&]<std::size_t... index>(std::index_sequence<index...>) {
            return std::tuple<T...>{python::load<T>(items[index])...};
        }(std::index_sequence_for<T...>{});
    }
    static nb::object store(const std::tuple<T...>& values) {
        return std::apply([](const T&... value) { return nb::make_tuple(python::store(value)...); }, values);
    }
};

/// Throws InputError, naming the argument, unless the number lies between the bounds.
std::size_t bounded(const Integer& number, std::size_t low, std::size_t high, const char* name);

void define_untyped(nb::module_& module, const char* name, std::function<nb::object(nb::handle)> function);

template <typename Result, typename... Argument>
void define_typed(nb::module_& module, const char* name, Result (*function)(Argument...)) {
    define_untyped(module, name, [function](nb::handle given) {
        const auto arguments = load<std::tuple<std::decay_t<Argument>...>>(given);
        std::optional<Result> result;
        run([&] { result.emplace(std::apply(function, arguments)); });
        return store(result.value());
    });
}

/// Makes a lambda without captures a function of the module. It is done by `run`.
template <typename Lambda>
void define(nb::module_& module, const char* name, const Lambda& lambda) {
    define_typed(module, name, +lambda);
}

template <typename T>
void define_box(nb::module_& module, const char* name) {
    const nb::class_<Box<T>> box(module, name, nb::is_final());
}

void bind_ordinals(nb::module_& module);
void bind_games(nb::module_& module);
void bind_draughts(nb::module_& module);

} // namespace omegaboard::python
