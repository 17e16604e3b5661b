#include "judge/languages/old/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"

namespace lookback::old {
namespace {

using namespace std::string_literals;

constexpr std::size_t excerpt_bytes = 3000;

std::string describe_signal(int signal) {
    switch (signal) {
        case SIGSEGV:
        case SIGBUS:
            return "crashed with a segmentation fault: look for an index out of range, an empty "
                   "vector, a missing return or endless recursion";
        case SIGFPE:
            return "crashed on an integer division by zero";
        case SIGABRT:
            return "aborted";
        default:
            const char* name = ::sigabbrev_np(signal);
            return fmt::format("was ended by signal {}", name != nullptr ? name : "RT");
    }
}

Answer failed(Verdict ending, std::string problem) {
    return {.ending = ending, .problem = std::move(problem)};
}

Answer judge_ending(const Usage& usage, const Sandbox& sandbox, const Launch& launch,
                    const Limits& limits) {
    switch (usage.ending) {
        case Ending::out_of_time:
            return failed(Verdict::TLE,
                          fmt::format("used more than {} s of CPU", limits.cpu_seconds));
        case Ending::idle:
            return failed(Verdict::TLE, "slept or waited for longer than the time limit");
        case Ending::out_of_memory:
            return failed(Verdict::MLE, fmt::format("used more than {} MiB of memory",
                                                    limits.memory_bytes / mebibyte));
        case Ending::too_much_output:
            return failed(Verdict::OLE,
                          fmt::format("printed more than {} MiB", limits.output_bytes / mebibyte));
        case Ending::scratch_full:
            return failed(Verdict::OLE,
                          fmt::format("wrote more than {} files or {} MiB to its folder",
                                      max_scratch_files, max_scratch_bytes / mebibyte));
        case Ending::too_many_threads:
            return failed(Verdict::RE, fmt::format("started more than {} threads", max_threads));
        case Ending::answered:
            return failed(Verdict::RE, "interfered with the files through which it is called");
        case Ending::signalled:
            if (usage.code == SIGXFSZ) {
                return failed(Verdict::OLE, fmt::format("wrote a file of more than {} MiB",
                                                        limits.output_bytes / mebibyte));
            }
            break;
        case Ending::exited:
            break;
    }
    const std::string how = usage.ending == Ending::signalled ? describe_signal(usage.code)
                            : usage.code == 0                 ? "exited instead of returning"
                                              : fmt::format("exited with status {}", usage.code);
    return raised_answer(how + "\n" + excerpt(sandbox.errors(), sandbox), launch);
}

}  // namespace

std::string as_written(std::string_view text, const Sandbox& sandbox) {
    const std::string folder = sandbox.scratch().string() + "/";
    std::string kept;
    for (const std::string_view line : lines_of(text)) {
        const bool foreign_frame = trimmed(line).starts_with("at ") &&
                                   (contains(line, "node:") || contains(line, ".lookback-driver"));
        if (!foreign_frame) {
            kept.append(line).push_back('\n');
        }
    }
    if (!text.ends_with('\n') && !kept.empty()) {
        kept.pop_back();
    }
    for (const std::string& noise : {"file://" + folder, folder + "./", folder, ".lookback.mjs"s}) {
        kept = replaced(kept, noise, "");
    }
    return kept;
}

std::string excerpt(const Descriptor& stream, const Sandbox& sandbox) {
    const std::size_t size = stream.size();
    if (size == 0) {
        return {};
    }
    std::string text = stream.read_at(0, 2 * excerpt_bytes);
    if (size > text.size()) {
        text += stream.read_at(std::max(text.size(), size - excerpt_bytes), excerpt_bytes);
    }
    return abridged(as_written(text, sandbox), excerpt_bytes);
}

Answer raised_answer(std::string_view traceback, const Launch& launch) {
    if (launch.lacks_numpy && contains(traceback, "No module named 'numpy'")) {
        throw JudgeFault(std::string(numpy_missing));
    }
    // A runtime that is refused memory gives up before the sandbox sees any being used.
    constexpr std::array out_of_memory{"MemoryError", "std::bad_alloc", "heap out of memory",
                                       "Array buffer allocation failed"};
    const bool starved = std::ranges::any_of(
        out_of_memory, [&](const char* sign) { return contains(traceback, sign); });
    return failed(starved ? Verdict::MLE : Verdict::RE, std::string(trimmed(traceback)));
}

Answer stopped_answer(const Usage& usage, const Sandbox& sandbox, const Launch& launch,
                      const Limits& limits) {
    Answer answer = judge_ending(usage, sandbox, launch, limits);
    answer.printed = excerpt(sandbox.output(), sandbox);
    answer.cpu_seconds = usage.cpu_seconds;
    answer.memory_bytes = usage.memory_bytes;
    return answer;
}

}  // namespace lookback::old
