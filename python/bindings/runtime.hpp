// How Python and the library take turns. Whatever Python code does, these rules keep the interpreter alive.
//
// - The library runs without the GIL, so a thread that waits for one of its locks never holds the GIL.
// - It runs with at least `stack_needed` of stack: on a new thread, if this one has less.
// - It never drops a reference to a Python object. That is left in a queue for whoever next holds the GIL,
//   which also keeps the destruction of a long chain of callbacks flat.
// - An exception from Python waits beside the call, and passes through the library as a type that it never
//   catches.
// - At exit the calls of daemon threads are stopped and waited for, before the library's statics are
// destroyed.
#pragma once

#include <omegaboard/ordinals/monitor.hpp>

#include <nanobind/nanobind.h>

#include <memory>

namespace omegaboard::python {

namespace nb = nanobind;

using Work = std::function<void()>;

/// Releases the GIL for the work, shows its progress, and ends it when a signal's handler raises.
void run(const Work& work);

/// Does work that touches no Python object on a thread with a large stack, and waits for it.
void on_new_stack(const Work& work);

/// For short work that takes no lock, and so can keep the GIL.
template <typename Function>
auto briefly(const Function& function) {
    if (stack_left() >= stack_needed) [[likely]] {
        return function();
    }
    decltype(function()) result{};
    on_new_stack([&] { result = function(); });
    return result;
}

/// Within `run`: does work that needs the GIL. If that throws, so does `run`, with the same exception.
void with_python(const Work& work);

/// A reference that any thread may copy and drop, with or without the GIL.
using Shared = std::shared_ptr<PyObject>;
Shared share(nb::handle object);
/// Lets go of the references that have been dropped. It needs the GIL.
void collect() noexcept;

[[noreturn]] void sleep_for_ever();

/// For a function of Python's C API that may run Python code. Before 3.14, an exiting interpreter ends a
/// daemon thread there by pthread_exit. That unwinds its stack, which would abort the process, so the thread
/// sleeps instead, as in later versions.
template <typename Function, typename... Argument>
auto unless_ended(Function function, Argument... arguments) noexcept {
    try {
        return function(arguments...);
    } catch (...) {
        sleep_for_ever();
    }
}

/// Takes a new reference, or throws Python's exception if it is null.
nb::object owned(PyObject* result);
nb::object call(nb::handle function, nb::handle arguments);

/// Adds the exceptions and the hooks to the module.
void bind_runtime(nb::module_& module);

} // namespace omegaboard::python
