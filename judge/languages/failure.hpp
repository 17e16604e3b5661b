// Turns the way a run went wrong into an Answer, in terms of the student's own files.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "judge/languages/launch.hpp"
#include "judge/languages/protocol.hpp"
#include "judge/languages/runner.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

inline constexpr std::size_t longest_package_name = 60;

// A submission needs a package that this machine lacks.
struct MissingPackage : NotInstalled {
    explicit MissingPackage(std::string_view package);
    std::string package;
};

// `text` without the scratch folder's path, so that files have the names that the student gave.
std::string as_written(std::string_view text, const Sandbox& sandbox);

// The start and end of a captured stream, likewise.
std::string excerpt(const Descriptor& stream, const Sandbox& sandbox);

// "a.cpp, line 7: CAUSE" and that line, if `place` is such as "a.cpp:7" for one of the source's
// files, named without its folder. Otherwise empty.
std::string describe_line(const Source& source, std::string_view place, std::string_view cause);

// The answer of a submission that threw, if `reply` reports that. Throws MissingPackage.
std::optional<Answer> thrown_answer(const Reply& reply, const Sandbox& sandbox,
                                    const Launch& launch);

// The answer of a submission that has written where only its driver should.
Answer interfering_answer();

// The answer of a submission that the sandbox stopped, or that ended too soon or badly.
// `replies` are its last, which may tell what it threw. Throws MissingPackage.
Answer stopped_answer(const Usage& usage, std::span<const Reply> replies, const Sandbox& sandbox,
                      const Launch& launch, const Limits& limits);

}  // namespace lookback
