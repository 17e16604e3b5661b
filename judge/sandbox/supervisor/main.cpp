// The supervisor of one Sandbox; judge/sandbox/sandbox.hpp tells the process model.
// Its one argument is the scratch folder.
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csignal>
#include <filesystem>
#include <limits>

#include "judge/sandbox/supervisor/watch.hpp"
#include "judge/support/errors.hpp"

namespace lookback::supervision {
namespace {

volatile std::sig_atomic_t told_to_stop = 0;

Report report_of(const std::exception& fault) {
    const auto* system_fault = dynamic_cast<const SystemFault*>(&fault);
    Report report{.fault_number = system_fault != nullptr ? system_fault->number : 0};
    std::string_view(fault.what()).copy(report.fault.data(), report.fault.size() - 1);
    return report;
}

class Supervisor {
public:
    Supervisor(Message setup, std::string scratch)
        : confinement_(std::move(setup)), scratch_(std::move(scratch)) {}

    void serve() {
        while (auto message = receive(channel)) {
            Report report;
            try {
                report.usage = carry_out(std::move(*message));
            } catch (const JudgeFault& fault) {
                report = report_of(fault);
            }
            if (!send(channel, bytes_of(report))) {
                return;
            }
            if (report.usage.ending == Ending::answered) {
                watch_->guard();
            } else {
                watch_.reset();
                child_.reset();
            }
        }
    }

private:
    Usage carry_out(Message message) {
        const auto order = message.header<Order>();
        if (order.kind != Order::Kind::exchange) {
            if (!staged_) {
                staged_ = measure_folder(scratch_, std::numeric_limits<std::size_t>::max());
            }
            Command command = decode_command(message.after<Order>());
            command.folder = scratch_;
            watch_.reset();
            child_.emplace(confinement_, command, std::move(message.descriptors));
            watch_.emplace(*child_, confinement_.setup(), scratch_, *staged_);
        }
        if (!watch_) {
            throw JudgeFault("no driver is running");
        }
        const Usage usage = watch_->follow(order);
        if (usage.ending == Ending::signalled && usage.code == SIGKILL) {
            throw JudgeFault("a run was killed from outside; the machine may be out of memory");
        }
        // A service manager signals every process, so the child may have got it too.
        if (told_to_stop != 0 && usage.ending != Ending::answered && !usage.succeeded()) {
            throw JudgeFault("a run was interrupted while the judge was being stopped");
        }
        return usage;
    }

    Confinement confinement_;
    std::string scratch_;
    std::optional<FolderSize> staged_;
    std::optional<Child> child_;
    std::optional<Watch> watch_;
};

}  // namespace
}  // namespace lookback::supervision

int main(int count, char** arguments) {
    using namespace lookback::supervision;
    if (count != 2) {
        return 2;
    }
    // Whoever stops the judge may signal this too, and it still has to clean up.
    for (const int stopping : {SIGHUP, SIGINT, SIGQUIT, SIGTERM}) {
        std::signal(stopping, [](int) { told_to_stop = 1; });
    }
    std::signal(SIGPIPE, SIG_IGN);
    ::prctl(PR_SET_NAME, "lookback-watch");
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    ::umask(077);
    int status = 0;
    try {
        if (auto setup = receive(channel)) {
            Supervisor(std::move(*setup), arguments[1]).serve();
        }
    } catch (const std::exception& fault) {
        // The folder stays for as long as the judge may use it.
        while (send(channel, bytes_of(report_of(fault))) && receive(channel)) {
        }
        status = 3;
    }
    std::error_code ignored;
    std::filesystem::remove_all(arguments[1], ignored);
    return status;
}
