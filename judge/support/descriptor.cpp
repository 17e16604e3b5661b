#include "judge/support/descriptor.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "judge/support/errors.hpp"

namespace lookback {

Descriptor::~Descriptor() {
    if (number_ >= 0) {
        ::close(number_);
    }
}

std::size_t Descriptor::size() const {
    struct stat status {};
    checked(::fstat(number_, &status), "measure a file");
    return static_cast<std::size_t>(status.st_size);
}

std::string Descriptor::read_at(std::size_t offset, std::size_t most) const {
    std::string bytes(std::min(most, std::max(size(), offset) - offset), '\0');
    std::size_t done = 0;
    while (done < bytes.size()) {
        const auto count = checked(
            ::pread(number_, &bytes[done], bytes.size() - done, static_cast<off_t>(offset + done)),
            "read a file");
        if (count == 0) {
            break;
        }
        done += static_cast<std::size_t>(count);
    }
    bytes.resize(done);
    return bytes;
}

void Descriptor::write_at(std::size_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        const auto count = static_cast<std::size_t>(
            checked(::pwrite(number_, bytes.data(), bytes.size(), static_cast<off_t>(offset)),
                    "write a file"));
        bytes.remove_prefix(count);
        offset += count;
    }
}

void Descriptor::clear() const {
    checked(::ftruncate(number_, 0), "empty a file");
    checked(::lseek(number_, 0, SEEK_SET), "rewind a file");
}

std::string Descriptor::path() const {
    return "/proc/self/fd/" + std::to_string(number_);
}

Descriptor Descriptor::reopen(int flags) const {
    return Descriptor(checked(::open(path().c_str(), flags | O_CLOEXEC), "reopen a file"));
}

Pipe make_pipe() {
    int ends[2];
    checked(::pipe2(ends, O_CLOEXEC), "make a pipe");
    return {Descriptor(ends[0]), Descriptor(ends[1])};
}

Descriptor make_memory_file() {
    return Descriptor(checked(::memfd_create("lookback", MFD_CLOEXEC), "make a file in memory"));
}

Descriptor make_sealed_file(std::string_view bytes) {
    Descriptor file(checked(::memfd_create("lookback", MFD_CLOEXEC | MFD_ALLOW_SEALING),
                            "make a file in memory"));
    file.write_at(0, bytes);
    constexpr int seals = F_SEAL_SEAL | F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_WRITE;
    checked(::fcntl(file.get(), F_ADD_SEALS, seals), "seal a file");
    return file;
}

}  // namespace lookback
