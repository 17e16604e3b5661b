// The supervisor of one Sandbox; judge/sandbox/sandbox.hpp tells the process model.
// Its one argument is the scratch folder.
#include <sys/prctl.h>
#include <sys/stat.h>

#include <csignal>
#include <limits>

#include "judge/sandbox/supervisor/namespaces.hpp"
#include "judge/sandbox/supervisor/watch.hpp"

namespace lookback::supervision {
namespace {

std::string report_of(const std::exception& fault) {
    const auto* system_fault = dynamic_cast<const SystemFault*>(&fault);
    const bool lost = dynamic_cast<const ForkServerLost*>(&fault) != nullptr;
    return bytes_of(Report{.fault = lost ? Report::Fault::fork_server_lost : Report::Fault::other,
                           .fault_number = system_fault != nullptr ? system_fault->number : 0}) +
           fault.what();
}

class Supervisor {
public:
    Supervisor(Message setup, std::string scratch)
        : confinement_(std::move(setup)), scratch_(std::move(scratch)) {}

    void serve() {
        while (auto message = receive(channel)) {
            std::string report;
            bool waits = false;
            try {
                const Usage usage = carry_out(std::move(*message));
                report = bytes_of(Report{usage}) + watch_->last_words();
                waits = usage.ending == Ending::answered;
            } catch (const JudgeFault& fault) {
                report = report_of(fault);
            }
            if (!waits) {
                watch_.reset();
                child_.reset();
            }
            if (!send(channel, report)) {
                return;
            }
            if (waits) {
                watch_->guard();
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
            child_.emplace(confinement_, order, command, std::move(message.descriptors));
            watch_.emplace(*child_, confinement_.setup(), scratch_, *staged_);
        }
        if (!watch_) {
            throw JudgeFault("no driver is running");
        }
        return watch_->follow(order);
    }

    Confinement confinement_;
    std::string scratch_;
    std::optional<FolderSize> staged_;
    std::optional<Child> child_;
    std::optional<Watch> watch_;
};

void supervise(Message message, const char* scratch) {
    // From inside, it could not see a fork server's children. They hide the others themselves.
    if (const auto setup = message.header<Setup>();
        setup.namespaces != Namespaces::refused && !setup.forked) {
        enter_namespaces(setup.namespaces);
    }
    ::prctl(PR_SET_CHILD_SUBREAPER, 1);
    steady_system_information();
    Supervisor(std::move(message), scratch).serve();
}

}  // namespace
}  // namespace lookback::supervision

int main(int count, char** arguments) {
    using namespace lookback::supervision;
    if (count != 2) {
        return static_cast<int>(find_namespaces());
    }
    // Whoever stops the judge may signal this too, and it still has to clean up.
    for (const int ignored : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE}) {
        std::signal(ignored, SIG_IGN);
    }
    ::prctl(PR_SET_NAME, "lookback-watch");
    ::umask(077);
    try {
        if (auto setup = receive(channel)) {
            supervise(std::move(*setup), arguments[1]);
        }
    } catch (const std::exception& fault) {
        // The folder stays for as long as the judge may use it.
        while (send(channel, report_of(fault)) && receive(channel)) {
        }
    }
    remove_folder(arguments[1]);
}
