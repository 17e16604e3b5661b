#include "judge/languages/gcc/kernel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cctype>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/gcc/cpp_trailer.hpp"
#include "judge/languages/gcc/gcc_reading.hpp"
#include "judge/languages/literals.hpp"
#include "judge/languages/source_cleaning.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace kernel {
namespace {

// The NaNs that the driver sends for an entry that was left alone, and for one that was added to.
constexpr std::uint64_t never_written = 0x7FF80000000BEEF1;
constexpr std::uint64_t never_cleared = 0x7FF80000000BEEF2;

// The code around the statements of --call. The pragmas make a call with the wrong types an error
// in C too, where it is only a warning.
constexpr std::string_view trailer_pattern = R"(#ifdef __cplusplus
extern "C" {{
#else
#pragma GCC diagnostic error "-Wimplicit-function-declaration"
#pragma GCC diagnostic error "-Wincompatible-pointer-types"
#pragma GCC diagnostic error "-Wint-conversion"
#endif
int lookback_size(int);
double lookback_number(int);
void* lookback_array(int, const char*, int, int);
void* lookback_room(int, const char*, int, ...);
void lookback_finish(const void*, int);
__attribute__((externally_visible)) void lookback_kernel(void);
#ifdef __cplusplus
}}
#endif
void lookback_kernel(void) {{
{declarations}
#line 1 "--call"
{statements}
#line 1 "{trailer_name}"
    ;
    lookback_finish({result}, sizeof({real}));
}}
)";

// Declares one of the exercise's names, first undefining any macro of the file that has it.
std::string declaration(std::string_view type, std::string_view name, std::string_view value) {
    return fmt::format("#undef {1}\n    {0} {1} = ({0})({2});\n", type, name, value);
}

std::string declarations(const Task& task, Language language) {
    const Signature& signature = task.signature;
    const TypeNames types{real_type(task.precision), "int", "long long",
                          language == Language::c ? "_Bool" : "bool", "const char*"};
    std::string text;
    for (std::size_t place = 0; place < signature.sizes.size(); ++place) {
        const Size& size = signature.sizes[place];
        if (size.has_own_name() &&
            std::ranges::count(signature.arguments, size.name, &Argument::name) == 0) {
            text += declaration("int", size.name, fmt::format("lookback_size({})", place));
        }
    }
    for (std::size_t place = 0; place < signature.arguments.size(); ++place) {
        const Argument& argument = signature.arguments[place];
        std::string type(type_name(argument, types));
        std::string value = fmt::format("lookback_number({})", place);
        if (!argument.choices.empty()) {
            text += fmt::format("    const char* lookback_words{}[] = {{\"{}\"}};\n", place,
                                fmt::join(argument.choices, "\", \""));
            value = fmt::format("lookback_words{}[(int){}]", place, value);
        } else if (!argument.axes.empty()) {
            value = fmt::format("lookback_array({}, \"{}\", {:d}, sizeof({}))", place,
                                argument.name, argument.type == NumberType::real, type);
            type += '*';
        }
        text += declaration(type, argument.name, value);
    }
    return text;
}

std::string member_name(const Member& member) {
    return member.name.empty() ? "result" : "result." + member.name;
}

// With no `result` in the manifest, the statements give each member's shape to a macro that is
// named after it, as in "result_dx(n, d)".
std::string member_macros(const Task& task, std::string_view statements) {
    std::string text;
    const std::vector<Member>& members = task.examples.front().expected.value().members;
    for (std::size_t place = 0; place < members.size(); ++place) {
        std::string name = member_name(members[place]);
        std::ranges::replace_if(
            name, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '_');
        if (!has_word(statements, name)) {
            throw InputError(fmt::format(
                "the manifest gives no `result`, so --call must ask for room for each array of the "
                "answer, with its shape. It lacks {0}, as in \"{1}* y = {0}(n, d);\"",
                name, real_type(task.precision)));
        }
        text += fmt::format(
            "#define {0}(...) (({1}*)lookback_room({2}, {3:?}, sizeof({1}), ##__VA_ARGS__, -1))\n",
            name, real_type(task.precision), place, member_name(members[place]));
    }
    return text;
}

std::string result_declaration(const Task& task) {
    std::string extents;
    for (const Axis& axis : task.signature.result) {
        extents += axis.size ? fmt::format("lookback_size({}), ", *axis.size)
                             : fmt::format("{}, ", axis.constant);
    }
    return declaration(fmt::format("{}*", real_type(task.precision)), "result",
                       fmt::format("lookback_room(0, \"result\", sizeof({}), {}-1)",
                                   real_type(task.precision), extents));
}

// A request holds only extents and entries. So the sizes travel as the extents of one more
// argument, for which a case has no entries.
Task with_sizes_sent(Task task) {
    Argument& sizes = task.signature.arguments.emplace_back();
    while (sizes.axes.size() < task.signature.sizes.size()) {
        sizes.axes.push_back({sizes.axes.size()});
    }
    return task;
}

}  // namespace
}  // namespace kernel

Built build_kernel(const Source& source, const Task& task, const BuildSettings& settings,
                   std::string_view statements) {
    if (source.language != Language::c && source.language != Language::cpp) {
        throw InputError(
            fmt::format("--call is for C and C++, and {} is neither", source.main.name));
    }
    const bool is_free = task.signature.has_free_result;
    const auto [clean, problem] = clean_source(source);
    if (!problem.empty()) {
        return {.errors = problem};
    }
    GccJob job(clean, settings);
    job.entry = GccJob::Entry::kernel;
    job.trailer = fmt::format(
        kernel::trailer_pattern,
        fmt::arg("declarations", kernel::declarations(task, source.language) +
                                     (is_free ? kernel::member_macros(task, statements)
                                              : kernel::result_declaration(task))),
        fmt::arg("result", is_free ? "0" : "result"), fmt::arg("real", real_type(task.precision)),
        fmt::arg("statements", statements), fmt::arg("trailer_name", trailer_name));
    const GccResult built = compile_in_first_dialect(job);
    if (built.failure != GccResult::Failure::none) {
        return {.errors = errors_for_student(job, built),
                .notes = {fmt::format("In --call, numbers are {} (see --precision), each size is "
                                      "an int, and each array and `result` is a pointer.",
                                      real_type(task.precision))}};
    }
    const Task sent = kernel::with_sizes_sent(task);
    const BuildRequest request{clean, sent, settings};
    Readings readings(request);
    readings.attempt(
        gcc_reading(job, built, sent.signature,
                    {axes_digits(task.signature), std::to_string(task.signature.sizes.size())}));
    return std::move(readings).choose();
}

std::string describe_unwritten(const Output& output) {
    for (std::size_t member = 0; member < output.members.size(); ++member) {
        const auto numbers = output.numbers_of(member);
        const auto bits_of = [](double number) { return std::bit_cast<std::uint64_t>(number); };
        for (const std::uint64_t mark : {kernel::never_written, kernel::never_cleared}) {
            const auto count = std::ranges::count(numbers, mark, bits_of);
            if (count == 0) {
                continue;
            }
            const std::string entries =
                fmt::format("{}[{}]{}", kernel::member_name(output.members[member]),
                            std::ranges::find(numbers, mark, bits_of) - numbers.begin(),
                            count == 1 ? " was" : fmt::format(" and {} more were", count - 1));
            return entries + (mark == kernel::never_written
                                  ? " never written"
                                  : " computed from an entry that was not yet written. If the "
                                    "kernel adds to its output, clear that first in --call");
        }
    }
    return {};
}

std::string suggest_call(const Source& source, const Signature& signature) {
    if (source.language != Language::c && source.language != Language::cpp) {
        return {};
    }
    std::vector<CppFunction> functions = outline_cpp(source.main.contents).functions;
    std::erase_if(functions, [](const CppFunction& function) {
        return function.name == "main" || !contains_any(function.parameters, {"*", "["});
    });
    if (functions.empty()) {
        return {};
    }
    const auto named = std::ranges::find_if(functions, [&](const CppFunction& function) {
        return same_name(function.name, signature.function);
    });
    std::vector<std::string> names{"result"};
    std::ranges::transform(signature.arguments, std::back_inserter(names), &Argument::name);
    for (const Size& size : signature.sizes) {
        if (size.has_own_name() && std::ranges::count(names, size.name) == 0) {
            names.push_back(size.name);
        }
    }
    return fmt::format(
        "To fuzz a function that takes pointers, say how to call it, as in --call \"{}({})\".",
        named != functions.end() ? named->name : signature.function, fmt::join(names, ", "));
}

}  // namespace lookback
