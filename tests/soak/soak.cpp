// Sends many submissions through one server, checks every verdict, and compares what the server
// holds after a warm-up with what it holds at the end. A tenth misbehave, and a tenth take the less
// usual paths: libraries, notebooks, other languages, a folder exercise and homework in parts.
// Meanwhile students save drafts and send broken JSON, and the teacher follows the class.
//
// usage: soak [SUBMISSIONS]        (10,000 by default; exit status 1 on a leak or a wrong verdict)
#include <fmt/core.h>

#include <atomic>
#include <chrono>
#include <future>
#include <utility>

#include "judge/classroom/unpacking/zip_writer.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "tests/support/known_answers.hpp"
#include "tests/support/layers_exercise.hpp"
#include "tests/support/mean_exercise.hpp"
#include "tests/support/patience.hpp"
#include "tests/support/running_server.hpp"

namespace lookback::testing {
namespace {

constexpr std::size_t student_count = 8;
// Enough to send every sample once, which starts the warm processes.
constexpr std::size_t warm_up_count = 170;

struct Sample {
    std::string language;  // "zip" for the main file of a package
    std::string verdict;
    std::string source;
    std::string exercise;  // empty for the default one
};

// Each stays inside its own scratch folder and processes, and is bounded even if a limit fails.
const std::vector<Sample> misbehaving{
    {"python", "TLE", "for _ in range(10**9): pass"},
    {"python", "MLE", "ballast = b'x' * (700 << 20)"},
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
};

std::string example(const std::string& name) {
    return read_file(source_path("solution/examples") / name);
}

// As the page gets it from an uploaded notebook.
std::string notebook_code(const ApiClient& student) {
    const nlohmann::json cells{{{"cell_type", "code"}, {"source", "%matplotlib inline\n"}},
                               {{"cell_type", "code"}, {"source", numpy_attention}},
                               {{"cell_type", "code"}, {"source", "print(undefined_name)\n"}}};
    return student.post("/api/source?name=work.ipynb", {{"cells", cells}}).json().at("source");
}

std::vector<Sample> less_usual_samples(const ApiClient& student) {
    const std::string center = right_center;
    const std::string plotting = "import scipy.special\nimport matplotlib.pyplot as plt\n";
    return {{"python", "AC", numpy_attention},
            {"python", "AC", torch_attention},
            {"python", "AC", plotting + numpy_attention + "plt.plot([1, 2])\nplt.show()"},
            {"python", "RE", "import numpy, os\nos.abort()"},
            {"python", "AC", notebook_code(student)},
            {"python", "AC", example("correct_program.py")},
            {"typescript", "AC", example("correct.ts")},
            {"rust", "AC", example("correct.rs")},
            {"rust", "RE", "fn main() { panic!() }"},
            {"python", "AC", right_mean, "mean"},
            {"python", "WA", mean_plus_one, "mean"},
            {"javascript", "WA", "const mean = (x) => x[0] + 1;", "mean"},
            {"python", "AC", center + right_norm, "layers"},
            {"python", "WA", center + doubled_norm, "layers"},
            {"python", "WA", center + norm_by_library, "layers"},
            {"python", "RE", "import os\ncenter = lambda x: os.abort()\n" + std::string(right_norm),
             "layers"},
            {"zip", "AC", center + "from .lengths import norm\n", "layers"}};
}

struct Resources {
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
Resources resources_of(const RunningServer& server, const fs::path& scratch) {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    std::vector<pid_t> processes = server.descendants();
    processes.push_back(server.pid());
    Resources resources{.processes = processes.size(),
                        .scratch_files = entries_in<fs::recursive_directory_iterator>(scratch)};
    for (const pid_t process : processes) {
        const fs::path folder = fmt::format("/proc/{}", process);
        resources.threads += entries_in(folder / "task");
        resources.descriptors += entries_in(folder / "fd");
        resources.resident_kib += memory_figure_of(process, "VmRSS");
    }
    return resources;
}

void expect_status(int status, const HttpReply& reply) {
    if (reply.status != status) {
        throw JudgeFault(fmt::format("got {} for {}: {}", reply.status, status, reply.body));
    }
}

void use_the_page(const ApiClient& student, const ApiClient& teacher, const std::string& source) {
    const nlohmann::json drafts = student.get("/api/drafts").json().at("drafts");
    const int version = drafts.value("/python/version"_json_pointer, 0);
    expect_status(200,
                  student.post("/api/drafts",
                               {{"language", "python"}, {"source", source}, {"version", version}}));
    expect_status(400, student.request("POST", "/api/submissions", std::string(9999, '[')));
    expect_status(200, student.get("/api/exercises"));
    expect_status(200, teacher.on("mean").get("/api/class"));
    expect_status(200, teacher.on("layers").get("/api/class"));
}

nlohmann::json grade_package(const ApiClient& student, const std::string& layers,
                             const char* mode) {
    const std::vector<ZipMember> files{{"hw/course/layers.py", layers},
                                       {"hw/course/lengths.py", right_norm}};
    const HttpReply reply =
        student.post("/api/submissions", {{"archive", base64_of(zip_of(files))}, {"mode", mode}});
    expect_status(202, reply);
    return student.result_of(reply.json().at("id"));
}

bool gets_its_verdict(const ApiClient& student, const ApiClient& teacher, std::size_t number) {
    static const std::vector<Sample> less_usual = less_usual_samples(student);
    KnownAnswer known = known_answer(number);
    Sample sample{"python"};
    if (number % 10 >= 8) {
        const std::vector<Sample>& samples = number % 10 == 8 ? less_usual : misbehaving;
        sample = samples[number / 10 % samples.size()];
        const char* const comment =
            sample.language == "python" || sample.language == "zip" ? "#" : "//";
        known = {fmt::format("{}\n{} {}\n", sample.source, comment, number), sample.verdict, ""};
    } else if (number % 10 == 7) {
        use_the_page(student, teacher, known.source);
    }
    const char* const mode = number % 7 == 0 ? "run" : "submit";
    const ApiClient client = student.on(sample.exercise);
    const auto result = sample.language == "zip"
                            ? grade_package(client, known.source, mode)
                            : client.grade(sample.language, known.source, mode);
    const bool is_right = result.at("verdict") == known.verdict &&
                          contains(result.at("message").get<std::string>(), known.in_message);
    if (!is_right) {
        fmt::print("submission {} should be {}: {}\n", number, known.verdict, result.dump());
    }
    return is_right;
}

// Gives the number of wrong verdicts.
int submit_range(const RunningServer& server, std::size_t first, std::size_t end) {
    const std::vector<ApiClient> students = server.students();
    std::atomic<std::size_t> next = first;
    std::atomic<int> wrong = 0;
    std::vector<std::future<void>> threads;
    threads.reserve(students.size());
    for (const ApiClient& student : students) {
        threads.push_back(std::async(std::launch::async, [&] {
            for (std::size_t number = next++; number < end; number = next++) {
                wrong += gets_its_verdict(student, server.teacher(), number) ? 0 : 1;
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
    RunningServer server(
        workspace,
        {"--roster", write_roster(workspace, student_count), "--jobs", "2", "--time-limit", "0.5",
         "--memory-limit", "256", "--exercise", "attention", "--exercise",
         write_mean_exercise(workspace, "mean"), "--exercise", write_layers_exercise(workspace)});

    fmt::print("submissions  processes  threads  descriptors  scratch files  resident MiB\n");
    int wrong = 0;
    std::vector<Resources> tenths;
    std::size_t sent = 0;
    for (std::size_t tenth = 0; tenth <= 10; ++tenth) {
        const std::size_t end = warm_up_count + total * tenth / 10;
        wrong += submit_range(server, std::exchange(sent, end), end);
        const Resources& now = tenths.emplace_back(resources_of(server, scratch));
        fmt::print("{:11} {:10} {:8} {:12} {:14} {:13.1f}\n", total * tenth / 10, now.processes,
                   now.threads, now.descriptors, now.scratch_files,
                   static_cast<double>(now.resident_kib) / 1024);
        std::fflush(stdout);
    }

    // Pools and caches may still be filling after the warm-up, by this much at most. A pool gets
    // its second process only when both workers happen to need one at once.
    constexpr std::size_t spare_processes = 3;
    constexpr std::size_t spare_descriptors = 12 + 8 * spare_processes;
    constexpr std::size_t spare_kib = 16 * 1024;
    const Resources& first = tenths.front();
    const Resources& last = tenths.back();
    const bool leaked = last.processes > first.processes + spare_processes ||
                        last.threads > first.threads + spare_processes ||
                        last.descriptors > first.descriptors + spare_descriptors ||
                        last.scratch_files > first.scratch_files + spare_processes ||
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
