#pragma once

#include <cstddef>
#include <utility>

#include "judge/support/descriptor.hpp"

namespace lookback::supervision {

// Copies a driver's replies, as they come, to a file that only the judge holds. A case's time ends
// with its reply, so the submission must not be able to take that reply back.
class ReplyCopy {
public:
    ReplyCopy(const Descriptor& source, Descriptor copy)
        : source_(source), copy_(std::move(copy)) {}

    void begin_batch();
    void copy_new_bytes();

    // How many whole replies have been copied in this batch, up to `most`.
    std::size_t count(std::size_t most);

private:
    const Descriptor& source_;
    Descriptor copy_;
    std::size_t copied_bytes_ = 0;
    std::size_t counted_bytes_ = 0;
    std::size_t count_ = 0;
};

}  // namespace lookback::supervision
