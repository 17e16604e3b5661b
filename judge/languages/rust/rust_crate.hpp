// A Rust submission with the code that lets driver/rust_driver.rs call its functions.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge/languages/rust/rust_outline.hpp"
#include "judge/languages/source.hpp"
#include "solution/signature.hpp"

namespace lookback {

// A function that may be the exercise's.
struct RustOffer {
    std::size_t file = 0;  // 0 is the main one
    RustFunction function;
    std::string call;  // code that passes it a case
};

class RustCrate {
public:
    explicit RustCrate(const Source& source);

    bool has_main() const;
    // LeetCode declares `Solution` for its users, so a file from there only implements it.
    bool lacks_solution_type() const;
    // The main file's, for messages.
    std::vector<std::string> headings() const;

    // The functions with the signature's name and number of parameters.
    std::vector<RustOffer> offers(const Signature& signature) const;

    // The main file first. Code is only added after the last line's end or an item's, so every line
    // keeps its number.
    std::vector<SourceFile> as_written() const;
    // The driver calls the offer whose place is in LOOKBACK_CALL, or else the file's own main runs.
    std::vector<SourceFile> with_driver(std::span<const RustOffer> offers) const;

private:
    // For a function that the outline misses, as it does if a macro defines it.
    std::vector<RustOffer> guesses(const Signature& signature) const;

    std::vector<SourceFile> files_;
    std::vector<RustOutline> outlines_;
};

// The type in which starter code and generic functions get an argument's entries.
std::string_view rust_entry_type(const Argument& argument);

}  // namespace lookback
