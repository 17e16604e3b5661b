#include "judge/languages/failure.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <csignal>
#include <cstring>

#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

constexpr std::size_t excerpt_bytes = 3000;
constexpr std::size_t longest_quoted_line = 200;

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
        // The sandbox turns the signals that usually come from outside into this one.
        case SIGSYS:
            return "ended itself with a signal";
        default:
            const char* name = ::sigabbrev_np(signal);
            return fmt::format("was ended by signal {}", name != nullptr ? name : "RT");
    }
}

Answer failed(Verdict ending, std::string problem) {
    return {.ending = ending, .problem = std::move(problem)};
}

// The answer of a run that broke a limit, or nothing if it broke none.
std::optional<Answer> limit_answer(const Usage& usage, const Limits& limits) {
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
            return interfering_answer();
        case Ending::signalled:
            if (usage.code == SIGXFSZ) {
                return failed(Verdict::OLE, fmt::format("wrote a file of more than {} MiB",
                                                        limits.output_bytes / mebibyte));
            }
            break;
        case Ending::exited:
            break;
    }
    return std::nullopt;
}

// Why a run ended: a limit, an exception, or else a signal or an exit. The standard error stream
// is shown once, either within the answer's `problem` or as what it `printed`.
Answer ending_answer(const Usage& usage, std::span<const Reply> replies, const Sandbox& sandbox,
                     const Launch& launch, const Limits& limits) {
    const std::string errors = excerpt(sandbox.errors(), sandbox);
    if (auto answer = limit_answer(usage, limits)) {
        answer->printed = errors;
        return std::move(*answer);
    }
    for (const Reply& reply : replies) {
        if (auto answer = thrown_answer(reply, sandbox, launch)) {
            answer->printed = reply.payload.empty() ? "" : errors;
            return std::move(*answer);
        }
    }
    const std::string how = usage.ending == Ending::signalled ? describe_signal(usage.code)
                            : usage.code == 0                 ? "exited instead of returning"
                                              : fmt::format("exited with status {}", usage.code);
    return failed(Verdict::RE, std::string(trimmed(how + "\n" + launch.tidied(errors))));
}

}  // namespace

MissingPackage::MissingPackage(std::string_view package)
    : NotInstalled(fmt::format("the package {} is not installed on the grading machine", package)),
      package(package) {}

std::string as_written(std::string_view text, const Sandbox& sandbox) {
    const std::string folder = sandbox.scratch().string() + "/";
    return replaced(replaced(replaced(text, "file://" + folder, ""), folder + "./", ""), folder,
                    "");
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

std::string describe_line(const Source& source, std::string_view place, std::string_view cause) {
    const auto is_named = [&](const SourceFile& file) {
        return place.starts_with(fmt::format("{}:", base_name(file.name)));
    };
    const auto helper = std::ranges::find_if(source.helpers, is_named);
    if (!is_named(source.main) && helper == source.helpers.end()) {
        return {};
    }
    const SourceFile& file = is_named(source.main) ? source.main : *helper;
    place.remove_prefix(base_name(file.name).size() + 1);
    std::size_t number = 0;
    std::from_chars(place.data(), place.data() + place.size(), number);
    const auto lines = lines_of(file.contents);
    if (number == 0 || number > lines.size()) {
        return {};
    }
    return fmt::format("{}, line {}: {}\n    {}", file.name, number, cause,
                       abridged(trimmed(lines[number - 1]), longest_quoted_line));
}

std::optional<Answer> thrown_answer(const Reply& reply, const Sandbox& sandbox,
                                    const Launch& launch) {
    if (reply.kind == Reply::Kind::missing_package) {
        const std::size_t end = std::min(reply.payload.find('\n'), longest_package_name);
        throw MissingPackage(one_line(reply.payload.substr(0, end)));
    }
    if (reply.kind != Reply::Kind::raised && reply.kind != Reply::Kind::out_of_memory) {
        return std::nullopt;
    }
    std::string_view text = reply.payload;
    Raised raised = take_raised(text);
    const std::string traceback = launch.tidied(text.empty() ? excerpt(sandbox.errors(), sandbox)
                                                             : as_written(text, sandbox));
    // A runtime that is refused memory gives up before the sandbox sees any being used.
    return {{.ending = reply.kind == Reply::Kind::raised ? Verdict::RE : Verdict::MLE,
             .problem = abridged(trimmed(traceback), excerpt_bytes),
             .raised = std::move(raised)}};
}

Answer interfering_answer() {
    return failed(Verdict::RE, "interfered with the files through which it is called");
}

Answer stopped_answer(const Usage& usage, std::span<const Reply> replies, const Sandbox& sandbox,
                      const Launch& launch, const Limits& limits) {
    Answer answer = ending_answer(usage, replies, sandbox, launch, limits);
    if (!sandbox.last_words().empty()) {
        answer.problem += ". " + sandbox.last_words();
    }
    const std::string output = excerpt(sandbox.output(), sandbox);
    const bool would_run_on = !output.empty() && !output.ends_with('\n') && !answer.printed.empty();
    answer.printed.insert(0, would_run_on ? output + '\n' : output);
    answer.spent_seconds = usage.spent_seconds;
    answer.cpu_seconds = usage.cpu_seconds;
    answer.memory_bytes = usage.memory_bytes;
    return answer;
}

}  // namespace lookback
