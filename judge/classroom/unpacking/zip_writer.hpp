#pragma once

#include <span>
#include <string>

namespace lookback {

struct ZipMember {
    std::string name;
    std::string contents;
    unsigned mode = 0644;
};

// The bytes of a zip archive. Throws JudgeFault.
std::string zip_of(std::span<const ZipMember> members);

}  // namespace lookback
