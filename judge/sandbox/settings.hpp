#pragma once

#include <cstddef>
#include <string>

namespace lookback {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

// What one case may use.
struct Limits {
    double cpu_seconds = 2;
    std::size_t memory_bytes = 512 * mebibyte;
    std::size_t stack_bytes = 64 * mebibyte;
    std::size_t output_bytes = 8 * mebibyte;

    bool operator==(const Limits&) const = default;
};

struct Containment {
    // False only on --no-sandbox. The limits hold either way.
    bool enabled = true;
    // If named, submissions run as this user, and file permissions stand in for Landlock on a
    // kernel that lacks it. The judge must be root.
    std::string user;

    bool operator==(const Containment&) const = default;
};

inline std::string to_string(const Containment& containment) {
    return containment.enabled ? "contained " + containment.user : "uncontained";
}

}  // namespace lookback
