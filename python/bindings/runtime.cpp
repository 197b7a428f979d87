#include "runtime.hpp"

#include <omegaboard/draughts/rules.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/certificate.hpp>

#include <atomic>
#include <chrono>
#include <mutex>
#include <system_error>
#include <thread>

#include <pthread.h>

namespace omegaboard::python {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::milliseconds between_looks{50};
constexpr unsigned polls_between_clock_readings = 16;
constexpr std::size_t new_stack_size = std::size_t{32} << 20;
/// A search goes as deep as the stack allows, and Python needs this much of it to be called.
constexpr std::size_t stack_for_python = std::size_t{1} << 20;

/// The threads that are in the library, and not in a callback.
std::atomic<int> running = 0;
/// The thread that is shutting the interpreter down, if one is.
std::atomic<std::thread::id> closer;

/// These are never destroyed, since a thread may drop a reference while the process exits.
std::mutex& dropped_mutex = *new std::mutex;
std::vector<PyObject*>& dropped = *new std::vector<PyObject*>;
std::atomic<bool> has_dropped = false;

/// omegaboard._errors, and the function that shows progress.
nb::handle errors;
nb::handle show_progress;

/// Carries the news of a Python exception through the library.
struct Raised {};

/// One call of the library, and what it must remember.
struct Call {
    Call* outer = nullptr;
    /// A call on a new stack still belongs to the thread that waits for it.
    std::thread::id owner;
    Clock::time_point start = Clock::now();
    Clock::time_point next_look = start + between_looks;
    unsigned polls = 0;
    std::string progress;
    bool has_shown_progress = false;
    /// While a signal's handler or the display of progress runs, the library is in the middle of anything.
    bool is_looking = false;
    std::exception_ptr raised;

    [[nodiscard]] bool is_abandoned() const {
        const std::thread::id closing = closer;
        return closing != std::thread::id() && closing != owner;
    }
};

thread_local Call* current = nullptr;

nb::object text_of(const std::string& text) {
    return owned(PyUnicode_DecodeUTF8(text.data(), static_cast<Py_ssize_t>(text.size()), "replace"));
}

/// Does the work with the GIL, and keeps its exception for `run`.
void visit_python(Call& call, const Work& work) {
    const PyGILState_STATE state = PyGILState_Ensure();
    --running;
    try {
        work();
    } catch (...) {
        call.raised = std::current_exception();
    }
    const bool is_too_late = call.is_abandoned();
    running += is_too_late ? 0 : 1;
    if (is_too_late) {
        PyEval_SaveThread();
        sleep_for_ever();
    }
    PyGILState_Release(state);
}

void look_for_signals(Call& call, Clock::time_point now) {
    call.is_looking = true;
    visit_python(call, [&] {
        if (unless_ended(PyErr_CheckSignals) != 0) {
            throw nb::python_error();
        }
        if (call.outer == nullptr) {
            call.has_shown_progress = true;
            const std::chrono::duration<double> elapsed = now - call.start;
            python::call(show_progress, nb::make_tuple(text_of(call.progress), elapsed.count()));
        }
    });
    call.is_looking = false;
    call.next_look = Clock::now() + between_looks;
}

bool should_stop(Call& call) {
    if (!call.raised && ++call.polls % polls_between_clock_readings == 0 && !call.is_abandoned()) {
        if (const auto now = Clock::now(); now >= call.next_look && stack_left() >= stack_for_python) {
            look_for_signals(call, now);
        }
    }
    return call.raised || call.is_abandoned();
}

/// Returns what the library threw, if anything.
std::exception_ptr attempt(Call& call, const Work& work) noexcept {
    const Work monitored = [&] {
        current = &call;
        run_monitored({[&] { return should_stop(call); }, [&](const auto& text) { call.progress = text; }},
                      work);
    };
    std::exception_ptr thrown;
    try {
        stack_left() >= stack_needed ? monitored() : on_new_stack(monitored);
    } catch (...) {
        thrown = std::current_exception();
    }
    current = call.outer;
    return thrown;
}

[[noreturn]] void raise(PyObject* type, const char* message) {
    PyErr_SetString(type, message);
    throw nb::python_error();
}

void close() {
    closer = std::this_thread::get_id();
    const nb::gil_scoped_release released;
    while (running > 0) {
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
}

void set_error(const char* name, const nb::object& arguments) {
    PyErr_SetObject(errors.attr(name).ptr(), arguments.ptr());
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
    try {
        std::rethrow_exception(thrown);
    } catch (const InputError& error) {
        const auto& [file, line, column] = error.place();
        set_error(dynamic_cast<const LimitError*>(&error) != nullptr ? "LimitError" : "InputError",
                  nb::make_tuple(text_of(error.what()), text_of(error.cause()), text_of(file), line, column));
    } catch (const Undecided& error) {
        set_error("Undecided", text_of(error.what()));
    } catch (const NoCertificate& error) {
        set_error("NoCertificate", text_of(error.what()));
    }
}

} // namespace

void run(const Work& work) {
    Call call{.outer = current, .owner = current != nullptr ? current->owner : std::this_thread::get_id()};
    if (call.is_abandoned()) {
        raise(PyExc_SystemExit, "the interpreter is exiting");
    }
    if (call.outer != nullptr && call.outer->is_looking) {
        raise(PyExc_RuntimeError, "omegaboard cannot be used by a signal handler or a progress function "
                                  "while it is at work");
    }
    if (call.outer != nullptr && stack_left() < stack_needed) {
        raise(PyExc_RecursionError, "callbacks call omegaboard too deeply for the size of the stack");
    }
    ++running;
    PyThreadState* const state = PyEval_SaveThread();
    const std::exception_ptr thrown = attempt(call, work);
    PyEval_RestoreThread(state);
    --running;
    if (call.is_abandoned()) {
        PyEval_SaveThread();
        sleep_for_ever();
    }
    collect();
    if (call.has_shown_progress) {
        python::call(show_progress, nb::make_tuple(nb::none(), 0.0));
    }
    if (call.raised || thrown) {
        std::rethrow_exception(call.raised ? call.raised : thrown);
    }
}

void on_new_stack(const Work& work) {
    struct Job {
        const Work& work;
        std::exception_ptr thrown;
    } job{work};
    const auto start = [](void* pointer) -> void* {
        Job& own = *static_cast<Job*>(pointer);
        try {
            own.work();
        } catch (...) {
            own.thrown = std::current_exception();
        }
        return nullptr;
    };
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, new_stack_size);
    pthread_t thread{};
    const int error = pthread_create(&thread, &attributes, start, &job);
    pthread_attr_destroy(&attributes);
    if (error != 0) {
        throw std::system_error(error, std::generic_category(), "cannot start a thread with a larger stack");
    }
    pthread_join(thread, nullptr);
    if (job.thrown) {
        std::rethrow_exception(job.thrown);
    }
}

void with_python(const Work& work) {
    if (current == nullptr) {
        throw std::logic_error("a callback was reached from outside a call");
    }
    if (stack_left() < stack_for_python) {
        throw LimitError("this is nested too deeply to call Python");
    }
    Call& call = *current;
    if (!call.raised && !call.is_abandoned()) {
        visit_python(call, work);
    }
    if (call.raised || call.is_abandoned()) {
        throw Raised{};
    }
}

Shared share(nb::handle object) {
    return {object.inc_ref().ptr(), [](PyObject* pointer) {
                const std::lock_guard lock(dropped_mutex);
                dropped.push_back(pointer);
                has_dropped = true;
            }};
}

void collect() noexcept {
    thread_local bool is_collecting = false;
    if (!has_dropped || is_collecting) {
        return;
    }
    is_collecting = true;
    while (has_dropped) {
        std::vector<PyObject*> batch;
        {
            const std::lock_guard lock(dropped_mutex);
            batch.swap(dropped);
            has_dropped = false;
        }
        for (PyObject* object : batch) {
            unless_ended(Py_DecRef, object);
        }
    }
    is_collecting = false;
}

void sleep_for_ever() {
    for (;;) {
        std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

nb::object owned(PyObject* result) {
    if (result == nullptr) {
        throw nb::python_error();
    }
    return nb::steal(result);
}

nb::object call(nb::handle function, nb::handle arguments) {
    return owned(unless_ended(PyObject_CallObject, function.ptr(), arguments.ptr()));
}

void bind_runtime(nb::module_& module) {
    // A tree that is held by its own callback lives until the process ends.
    nb::set_leak_warnings(false);
    errors = nb::module_::import_("omegaboard._errors").release();
    show_progress = nb::object(nb::module_::import_("omegaboard._progress").attr("show")).release();
    nb::register_exception_translator(translate);
    nb::module_::import_("atexit").attr("register")(nb::cpp_function(close));
    pthread_atfork(nullptr, nullptr, [] { running = 0; });
    module.attr("version") = OMEGABOARD_VERSION;
}

} // namespace omegaboard::python
