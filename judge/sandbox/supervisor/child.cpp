#include "judge/sandbox/supervisor/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "judge/sandbox/supervisor/probe.hpp"

namespace lookback::supervision {
namespace {

// Places among the child's descriptors.
constexpr std::size_t requests_place = 3;
constexpr std::size_t replies_place = 4;
constexpr std::size_t status_place = 7;

// A child gets this much CPU for its last words, and on a busy machine this long to use it.
constexpr double last_words_cpu_seconds = 0.1;
constexpr int last_words_polls = 200;
constexpr int last_words_poll_milliseconds = 10;
constexpr std::size_t longest_last_words = 1000;

double to_seconds(const timeval& time) {
    return static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_usec);
}

bool becomes_readable(const Descriptor& file, int milliseconds) {
    pollfd watched{file.get(), POLLIN, 0};
    return TEMP_FAILURE_RETRY(::poll(&watched, 1, milliseconds)) > 0;
}

}  // namespace

Child::Child(Confinement& confinement, const Order& order, const Command& command,
             std::vector<Descriptor> files)
    : files_(std::move(files)),
      may_leave_group_(!confinement.setup().contained),
      has_last_words_(order.prepares || order.flushes) {
    const std::vector<int> descriptors = prepare_descriptors(order);
    if (confinement.setup().forked) {
        pid_ = forked_.emplace(files_.back(), confinement, order, command, descriptors).pid();
    } else {
        pid_ = spawn(command, descriptors, [&] { return confinement.apply(); });
    }
    notifications_.emplace(forked_ ? forked_->listener() : confinement.listener(), pid_);
    ended_ = Descriptor(static_cast<int>(::syscall(SYS_pidfd_open, pid_, 0)));
    if (!ended_) {
        if (!reap()) {
            throw ForkServerLost();
        }
        throw JudgeFault("cannot watch a process: pidfd_open needs Linux 5.3 or later");
    }
}

Child::~Child() {
    if (!reaped_) {
        kill_group();
        if (forked_) {
            forked_->have_reaped();
        } else {
            reap_own_child();
        }
    }
}

std::vector<int> Child::prepare_descriptors(const Order& order) {
    std::vector<int> descriptors;
    for (std::size_t place = 0; place <= replies_place; ++place) {
        descriptors.push_back(files_.at(place).get());
    }
    if (order.kind == Order::Kind::start_driver) {
        replies_.emplace(files_[replies_place], std::move(files_.at(replies_place + 1)));
        batches_ = make_pipe();
        answers_ = make_pipe();
        checked(::fcntl(batches_.writer.get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
        for (const int end : {batches_.reader.get(), answers_.writer.get()}) {
            // Java can only open them again by path, perhaps as another user.
            checked(::fchmod(end, 0666), "prepare a pipe");
            descriptors.push_back(end);
        }
    }
    if (order.prepares) {
        status_ = make_pipe();
        checked(::fcntl(status_.reader.get(), F_SETFL, O_NONBLOCK), "prepare a pipe");
        descriptors.resize(status_place, files_[requests_place].get());
        descriptors.push_back(status_.writer.get());
    } else {
        baseline_.emplace();
    }
    return descriptors;
}

Child::Event Child::wait_for_event(int milliseconds) {
    // An answer comes before an end, so that a batch finished in time counts.
    constexpr std::array events{Event::answered, Event::ended, Event::judge_spoke,
                                Event::notification};
    std::array<pollfd, 4> watched{{{answers_.reader.get(), POLLIN, 0},
                                   {ended_.get(), POLLIN, 0},
                                   {channel, POLLIN, 0},
                                   {notifications_->listener().get(), POLLIN, 0}}};
    checked(TEMP_FAILURE_RETRY(::poll(watched.data(), watched.size(), milliseconds)), "poll");
    if (watched[0].revents != 0) {
        std::array<char, 4096> discarded;
        checked(::read(answers_.reader.get(), discarded.data(), discarded.size()), "read a pipe");
    }
    // A forked child's listener hangs up as the child starts to exit, and then has nothing to say.
    if (watched[3].revents == POLLHUP) {
        watched[3].revents = 0;
        watched[1].revents = becomes_readable(ended_, milliseconds) ? POLLIN : 0;
    }
    for (std::size_t index = 0; index < events.size(); ++index) {
        if (watched[index].revents != 0) {
            return events[index];
        }
    }
    return Event::none;
}

void Child::announce(const Order& order) {
    replies_->begin_batch();
    const std::array words{order.cases, order.request_bytes};
    // The pipe is full only if the driver has stopped reading it, and then it runs out of time.
    [[maybe_unused]] const auto written = ::write(batches_.writer.get(), &words, sizeof words);
}

const std::optional<Baseline>& Child::baseline() {
    Baseline reported;
    if (!baseline_ && ::read(status_.reader.get(), &reported, sizeof reported) == sizeof reported) {
        baseline_ = reported;
    }
    return baseline_;
}

std::string Child::ask_for_last_words() {
    if (!has_last_words_) {
        return {};
    }
    const double cpu_before = cpu_seconds_of(pid_);
    send_signal(SIGXCPU);
    for (int polls = 0; polls < last_words_polls; ++polls) {
        if (becomes_readable(status_.reader ? status_.reader : ended_,
                             last_words_poll_milliseconds) ||
            cpu_seconds_of(pid_) > cpu_before + last_words_cpu_seconds || !read_vitals(pid_).busy) {
            break;
        }
    }
    std::string words(longest_last_words, '\0');
    words.resize(std::max<ssize_t>(::read(status_.reader.get(), words.data(), words.size()), 0));
    return words;
}

void Child::send_signal(int signal) const {
    ::kill(-pid_, signal);
}

void Child::kill_group() const {
    send_signal(SIGKILL);
    if (may_leave_group_) {
        ::kill(pid_, SIGKILL);
    }
    // The server would otherwise wait for it, and fork nobody else meanwhile.
    if (forked_ && ended_) {
        becomes_readable(ended_, -1);
    }
}

std::optional<Exit> Child::reap() {
    reaped_ = true;
    kill_group();
    return forked_ ? forked_->reap() : reap_own_child();
}

Exit Child::reap_own_child() const {
    int status = 0;
    rusage used{};
    TEMP_FAILURE_RETRY(::wait4(pid_, &status, 0, &used));
    // A compiler's orphans come to the supervisor, which is a subreaper.
    while (::waitpid(-pid_, nullptr, 0) > 0) {
    }
    return {status, to_seconds(used.ru_utime) + to_seconds(used.ru_stime), used.ru_maxrss * 1024};
}

}  // namespace lookback::supervision
