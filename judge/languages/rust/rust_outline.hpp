// Lists the functions of a Rust file, since Rust cannot look one up by name. It only proposes:
// whether a function takes the exercise's arguments is for rustc to say.
#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace lookback {

struct RustParameter {
    bool generic = false;  // its type has a type parameter or an `impl`, so the caller must choose
    std::string borrow;    // "", "&" or "&mut "
};

struct RustFunction {
    std::string name;
    std::string owner;    // the type of its `impl`, or empty
    std::string heading;  // from its name to the end of its return type
    bool top_level = false;
    bool takes_self = false;
    std::vector<RustParameter> parameters;  // without self
    bool returns_impl = false;
    std::size_t item_end = 0;  // just past it or its `impl`: an item put there can call it
};

struct RustOutline {
    std::vector<RustFunction> functions;
    std::set<std::string> types;
    std::set<std::string> empty_structs;
};

// Takes any text, in linear time.
RustOutline outline_rust(std::string_view code);

}  // namespace lookback
