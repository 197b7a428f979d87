#include <omegaboard/app/certificate_option.hpp>
#include <omegaboard/app/console.hpp>
#include <omegaboard/app/files.hpp>
#include <omegaboard/app/signals.hpp>
#include <omegaboard/ordinals/error.hpp>
#include <omegaboard/values/certificate.hpp>

namespace omegaboard::app {

Option certificate_option() {
    return {.name = "--certificate",
            .value_name = "OUT",
            .help = "Save the proof for omegaboard-check to replay; exit with 3 if there is none to save"};
}

int save_certificate(const Arguments& arguments, const Position& position, const Verification& result,
                     const ValueLimits& limits, int status) {
    const auto path = arguments.find("--certificate");
    if (!path) {
        return status;
    }
    if (*path == "-") {
        throw InputError("--certificate needs a file's name, since the verdict goes to standard output");
    }
    flush_output();
    try {
        if (result.verdict != Verdict::proved || !result.value.is_known()) {
            throw NoCertificate("the claim was not proved");
        }
        const Stoppable stoppable;
        write_file(*path, result.value.is_none ? certify_none(position, limits)
                                               : certify(position, *result.value.exact(), limits));
    } catch (const NoCertificate& refusal) {
        report_error(std::string("no certificate was written: ") + refusal.what());
        return status == exit_status::done ? exit_status::undecided : status;
    }
    note("Wrote the certificate. To replay it: omegaboard-check " + *path);
    return status;
}

} // namespace omegaboard::app
