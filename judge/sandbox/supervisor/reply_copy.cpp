#include "judge/sandbox/supervisor/reply_copy.hpp"

#include <unistd.h>

#include <array>
#include <cstdint>

#include "judge/support/errors.hpp"

namespace lookback::supervision {

void ReplyCopy::begin_batch() {
    source_.clear();
    copied_bytes_ = counted_bytes_ = count_ = 0;
}

void ReplyCopy::copy_new_bytes() {
    // In pieces, because a child's peak memory starts from the supervisor's.
    std::array<char, 65536> piece;
    for (std::size_t size = piece.size(); size == piece.size(); copied_bytes_ += size) {
        size = static_cast<std::size_t>(checked(
            ::pread(source_.get(), piece.data(), piece.size(), static_cast<off_t>(copied_bytes_)),
            "read replies"));
        copy_.write_at(copied_bytes_, {piece.data(), size});
    }
}

std::size_t ReplyCopy::count(std::size_t most) {
    struct {
        std::int32_t kind;
        std::uint32_t size;
    } header{};
    while (count_ < most && ::pread(copy_.get(), &header, sizeof header,
                                    static_cast<off_t>(counted_bytes_)) == sizeof header) {
        const std::size_t end = counted_bytes_ + sizeof header + header.size;
        if (end > copied_bytes_) {
            break;
        }
        counted_bytes_ = end;
        ++count_;
    }
    return count_;
}

}  // namespace lookback::supervision
