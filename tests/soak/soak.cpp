// Sends many submissions through one server, a tenth of them misbehaving, checks every verdict, and
// compares what the server holds after the first tenth with what it holds at the end.
//
// usage: soak [SUBMISSIONS]        (10,000 by default; exit status 1 on a leak or a wrong verdict)
#include <fmt/core.h>

#include <array>
#include <atomic>
#include <chrono>
#include <future>

#include "judge/support/text.hpp"
#include "tests/support/known_answers.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::testing {
namespace {

constexpr std::size_t student_count = 8;

struct Mischief {
    std::string_view language;
    std::string_view verdict;
    std::string_view source;
};

// Each stays inside its own scratch folder and processes, and is bounded even if a limit fails.
constexpr std::array<Mischief, 12> mischiefs{{
    {"python", "TLE", "for _ in range(10**9): pass"},
    {"python", "MLE", "ballast = b'x' * (400 << 20)"},
    {"python", "OLE", "for _ in range(400): print('1 ' * 50000)"},
    {"python", "RE", "import os\nos.abort()"},
    {"python", "RE", "import ctypes\nctypes.string_at(0)"},
    {"python", "RE",
     "import os, time\nfor _ in range(8):\n    if os.fork() == 0:\n        time.sleep(20)\n"
     "        os._exit(0)\nraise SystemExit(1)"},
    {"python", "RE",
     "import threading, time, os\nfor _ in range(8):\n"
     "    threading.Thread(target=time.sleep, args=(20,)).start()\nos._exit(1)"},
    {"python", "RE",
     "import os\nfor depth in range(30):\n    open('litter', 'w').write('x' * 9999)\n"
     "    os.mkdir('deeper')\n    os.chdir('deeper')\nraise SystemExit(1)"},
    {"python", "RE", "import os\nkept = [os.dup(0) for _ in range(2000)]\nraise SystemExit(1)"},
    {"python", "CE", "def attention_weights(query, keys:"},
    {"c", "RE", "int main(void) { return *(volatile int*)0; }"},
    {"cpp", "CE", "int main() { return }"},
}};

struct Holdings {
    std::size_t processes = 0;
    std::size_t threads = 0;
    std::size_t descriptors = 0;
    std::size_t scratch_files = 0;
    std::size_t resident_kib = 0;
};

template <typename Walk = fs::directory_iterator>
std::size_t entries_in(const fs::path& folder) {
    return std::distance(Walk(folder), Walk());
}

// Of the server and everything that it has started.
Holdings holdings_of(const RunningServer& server, const fs::path& scratch) {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    std::vector<pid_t> processes = server.descendants();
    processes.push_back(server.pid());
    Holdings holdings{.processes = processes.size(),
                      .scratch_files = entries_in<fs::recursive_directory_iterator>(scratch)};
    for (const pid_t process : processes) {
        const fs::path folder = fmt::format("/proc/{}", process);
        holdings.threads += entries_in(folder / "task");
        holdings.descriptors += entries_in(folder / "fd");
        const std::string status = read_file(folder / "status");
        for (const std::string_view line : lines_of(status)) {
            if (line.starts_with("VmRSS:")) {
                holdings.resident_kib += std::stoul(std::string(line.substr(6)));
            }
        }
    }
    return holdings;
}

bool gets_its_verdict(const ApiClient& student, std::size_t number) {
    KnownAnswer known = known_answer(number);
    std::string_view language = "python";
    if (number % 10 == 9) {
        const Mischief& mischief = mischiefs.at(number / 10 % mischiefs.size());
        language = mischief.language;
        known = {
            fmt::format("{}\n{} {}\n", mischief.source, language == "python" ? "#" : "//", number),
            std::string(mischief.verdict), ""};
    }
    const auto result = student.grade(language, known.source, number % 7 == 0 ? "run" : "submit");
    const bool is_right = result.at("verdict") == known.verdict &&
                          contains(result.at("message").get<std::string>(), known.in_message);
    if (!is_right) {
        fmt::print("submission {} should be {}: {}\n", number, known.verdict, result.dump());
    }
    return is_right;
}

// Gives the number of wrong verdicts.
int submit_range(const std::vector<ApiClient>& students, std::size_t first, std::size_t end) {
    std::atomic<std::size_t> next = first;
    std::atomic<int> wrong = 0;
    std::vector<std::future<void>> threads;
    threads.reserve(students.size());
    for (const ApiClient& student : students) {
        threads.push_back(std::async(std::launch::async, [&] {
            for (std::size_t number = next++; number < end; number = next++) {
                wrong += gets_its_verdict(student, number) ? 0 : 1;
            }
        }));
    }
    for (auto& thread : threads) {
        thread.get();
    }
    return wrong;
}

bool soak(std::size_t total) {
    Workspace workspace;
    const fs::path scratch = workspace.root() / "scratch";
    fs::create_directory(scratch);
    workspace.set("TMPDIR", scratch.string());
    RunningServer server(workspace, {"--roster", write_roster(workspace, student_count), "--jobs",
                                     "2", "--time-limit", "0.5", "--memory-limit", "64"});
    const std::vector<ApiClient> students = server.students();

    fmt::print("submissions  processes  threads  descriptors  scratch files  resident MiB\n");
    int wrong = 0;
    std::vector<Holdings> tenths;
    for (std::size_t tenth = 1; tenth <= 10; ++tenth) {
        wrong += submit_range(students, total * (tenth - 1) / 10, total * tenth / 10);
        const Holdings& now = tenths.emplace_back(holdings_of(server, scratch));
        fmt::print("{:11} {:10} {:8} {:12} {:14} {:13.1f}\n", total * tenth / 10, now.processes,
                   now.threads, now.descriptors, now.scratch_files,
                   static_cast<double>(now.resident_kib) / 1024);
        std::fflush(stdout);
    }

    // Pools and caches may still be filling after the first tenth, by this much at most.
    constexpr std::size_t spare_descriptors = 12;
    constexpr std::size_t spare_kib = 16 * 1024;
    const Holdings& first = tenths.front();
    const Holdings& last = tenths.back();
    const bool leaked = last.processes > first.processes || last.threads > first.threads ||
                        last.descriptors > first.descriptors + spare_descriptors ||
                        last.scratch_files > first.scratch_files ||
                        last.resident_kib > first.resident_kib + spare_kib;
    server.end(SIGTERM);
    const bool tidied = eventually([&] { return fs::is_empty(scratch); }, std::chrono::seconds(10));
    fmt::print("{} wrong verdicts; {}; {}\n{}", wrong, leaked ? "LEAKED" : "no leak",
               tidied ? "nothing left behind" : "SCRATCH FILES LEFT BEHIND", server.errors());
    return wrong == 0 && !leaked && tidied;
}

}  // namespace
}  // namespace lookback::testing

int main(int count, char** arguments) {
    try {
        return lookback::testing::soak(count > 1 ? std::stoul(arguments[1]) : 10'000) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "soak: %s\n", error.what());
        return 1;
    }
}
