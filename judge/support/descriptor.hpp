#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>

namespace lookback {

// Owns a file descriptor. Every operation throws JudgeFault when it fails.
class Descriptor {
public:
    Descriptor() = default;
    explicit Descriptor(int number) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor();

    int get() const { return number_; }
    explicit operator bool() const { return number_ >= 0; }

    std::size_t size() const;
    // Up to `most` bytes from `offset`; the file position stays where it is.
    std::string read_at(std::size_t offset, std::size_t most) const;
    void write_at(std::size_t offset, std::string_view bytes) const;
    void clear() const;
    // A path that opens the same file again, within this process.
    std::string path() const;
    // The same file with a position of its own.
    Descriptor reopen(int flags) const;

private:
    int number_ = -1;
};

struct Pipe {
    Descriptor reader;
    Descriptor writer;
};

Pipe make_pipe();

// An empty file in memory.
Descriptor make_memory_file();

// A file in memory that nobody can change.
Descriptor make_sealed_file(std::string_view bytes);

}  // namespace lookback
