#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "judge/classroom/choosing/wanted.hpp"
#include "judge/classroom/unpacking/entry.hpp"

namespace lookback {

// Like read(2) on one file's contents. Throws InputError.
using ReadSome = std::function<std::size_t(char*, std::size_t)>;

// Appends to `bytes` until the file ends or they number `most`.
void read_up_to(std::string& bytes, const ReadSome& read, std::size_t most);

// Reads as much of a file that is not an archive as it takes to know what it is, and keeps what
// Entry::contents describes. Throws InputError.
Entry read_entry(const std::string& path, const ReadSome& read, const Wanted& wanted);

}  // namespace lookback
