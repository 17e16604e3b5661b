#include "judge/languages/gcc/gcc_result.hpp"

#include <algorithm>
#include <csignal>
#include <cstring>

#include "judge/languages/failure.hpp"
#include "judge/languages/gcc/cpp_outline.hpp"
#include "judge/languages/gcc/cpp_trailer.hpp"
#include "judge/languages/gcc/gcc_messages.hpp"
#include "judge/support/paths.hpp"
#include "judge/support/text.hpp"
#include "judge/support/words.hpp"

namespace lookback {
namespace {

using Failure = GccResult::Failure;

constexpr std::size_t longest_warnings = 2000;

std::string warnings_among(const std::vector<GccMessage>& messages) {
    std::string text;
    for (const GccMessage& message : messages) {
        if (std::ranges::find(telling_warnings, message.option) != telling_warnings.end()) {
            text += message.text;
        }
    }
    return abridged(trimmed(text), longest_warnings);
}

bool linker_failed(const std::vector<GccMessage>& messages) {
    return !messages.empty() && messages.back().file == "collect2";
}

bool blames_a_line(const GccMessage& message) {
    return message.line != 0 && (message.kind == GccMessage::Kind::error ||
                                 message.kind == GccMessage::Kind::fatal_error);
}

// A fatal error at `#include <Eigen/Dense>` means that the machine lacks that library. A header
// without a folder is more likely misspelt, and so is one in the compiler's own folders.
void require_library(const GccMessage& error, const SourceFile& file) {
    const auto lines = lines_of(file.contents);
    if (error.kind != GccMessage::Kind::fatal_error || error.file != file.name ||
        error.line > lines.size()) {
        return;
    }
    for (const std::string& header : outline_cpp(lines[error.line - 1]).opening_headers) {
        if (contains(header, "/") && !starts_with_any(header, {"bit", "sys/", "/", "."})) {
            throw MissingPackage(one_line(first_part(header)));
        }
    }
}

GccResult source_errors(const Source& source, const std::vector<GccMessage>& errors) {
    require_library(errors.front(), source.main);
    for (const SourceFile& helper : source.helpers) {
        require_library(errors.front(), helper);
    }
    GccResult result{.failure = Failure::source, .error_count = errors.size()};
    for (const GccMessage& error : errors) {
        if (error.file == trailer_name) {
            result.failure = Failure::trailer;
        } else if (contains(error.file, own_folder)) {
            result.failure = std::max(result.failure, Failure::adapter);
        }
        if (result.first_error_line == 0 && error.file == source.main.name) {
            result.first_error_line = error.line;
        }
        // GCC shows the character itself, which looks like any other space.
        result.messages +=
            replaced(error.text, "extended character \u00A0", "a no-break space (U+00A0)");
    }
    return result;
}

// For a failure that blames no line: the linker failed, or one was killed or could not start.
GccResult other_failure(const Toolchain& gcc, const std::vector<GccMessage>& messages,
                        std::string output) {
    for (const GccMessage& message : messages) {
        using enum GccMessage::Kind;
        if (message.kind == fatal_error || message.kind == internal_error) {
            // The sandbox's limit on files sends this signal. Any other is no fault of the source.
            if (!contains(message.text, ::sigdescr_np(SIGXFSZ))) {
                throw_compiler_fault(gcc, message.text);
            }
            return {.failure = Failure::limits, .messages = compiler_exhausted_message()};
        }
    }
    return {.failure = linker_failed(messages) ? Failure::linking : Failure::source,
            .messages = std::move(output)};
}

}  // namespace

GccResult read_gcc_result(Compiled compiled, const Source& source, const Toolchain& gcc) {
    if (compiled.exhausted) {
        return {.failure = Failure::limits, .messages = std::move(compiled.messages)};
    }
    const std::vector<GccMessage> messages = parse_gcc_messages(compiled.messages);
    if (compiled.output) {
        return {Failure::none, std::move(*compiled.output), warnings_among(messages)};
    }
    std::vector<GccMessage> errors;
    // The linker's errors may name lines too.
    if (!linker_failed(messages)) {
        std::ranges::copy_if(messages, std::back_inserter(errors), blames_a_line);
    }
    return errors.empty() ? other_failure(gcc, messages, std::move(compiled.messages))
                          : source_errors(source, errors);
}

}  // namespace lookback
