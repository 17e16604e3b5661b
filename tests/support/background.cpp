#include "tests/support/background.hpp"

#include <fcntl.h>
#include <sys/prctl.h>

namespace lookback::testing {

Background::Background(const Command& command) {
    const Descriptor no_input = make_sealed_file("");
    const Descriptor output = output_.reopen(O_WRONLY | O_APPEND);
    const Descriptor errors = errors_.reopen(O_WRONLY | O_APPEND);
    pid_ = spawn(command, {no_input.get(), output.get(), errors.get()},
                 [] { return ::prctl(PR_SET_PDEATHSIG, SIGKILL) == 0; });
}

Background::~Background() {
    end();
}

int Background::wait() {
    if (status_ < 0) {
        status_ = wait_for(pid_);
    }
    return status_;
}

int Background::end(int signal) {
    if (status_ < 0) {
        ::kill(pid_, signal);
    }
    return wait();
}

}  // namespace lookback::testing
