#include <omegaboard/app/command_line.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/draughts/rules.hpp>
#include <omegaboard/ordinals/error.hpp>

#include <new>

namespace omegaboard::app {

#define OMEGABOARD_COMMAND(name) Command name##_command();
#include <omegaboard/app/commands/list.def>
#undef OMEGABOARD_COMMAND

namespace {

std::vector<Command> all_commands() {
    return {
#define OMEGABOARD_COMMAND(name) name##_command(),
#include <omegaboard/app/commands/list.def>
#undef OMEGABOARD_COMMAND
    };
}

int run(const std::vector<std::string>& words) {
    try {
        const int status = run_command_line(all_commands(), words);
        flush_output();
        return status;
    } catch (const ClosedPipe&) {
        return exit_status::closed_pipe;
    } catch (const InputError& error) {
        report_error(error.what());
        return exit_status::bad_input;
    } catch (const Undecided& error) {
        report_error(error.what());
        return exit_status::undecided;
    } catch (const Stopped&) {
        note("Interrupted.");
        return exit_status::undecided;
    } catch (const std::bad_alloc&) {
        report_error("out of memory");
        return exit_status::undecided;
    } catch (const std::exception& error) {
        report_error(std::string("internal error, which is a bug in omegaboard: ") + error.what());
        return exit_status::internal_error;
    }
}

} // namespace
} // namespace omegaboard::app

int main(int count, char** words) {
    omegaboard::app::handle_signals();
    return omegaboard::app::run({words + 1, words + count});
}
