#include "judge/languages/rust/rust_crate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "judge/languages/entry_type.hpp"
#include "judge/languages/literals.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace rust_calls {
namespace {

// Each offer that does not fit costs a compilation.
constexpr std::size_t most_offers = 4;

// What a call puts before the function's name: "Type::", "Type::new()." or nothing.
std::string receiver_of(const RustFunction& function, const RustOutline& outline) {
    if (!function.takes_self) {
        return function.owner.empty() ? "" : function.owner + "::";
    }
    if (outline.empty_structs.contains(function.owner) || !outline.types.contains(function.owner)) {
        return function.owner + " {}.";
    }
    const bool has_new = std::ranges::any_of(outline.functions, [&](const RustFunction& other) {
        return other.owner == function.owner && other.name == "new" && other.parameters.empty();
    });
    return function.owner + (has_new ? "::new()." : "::default().");
}

// Code that takes one argument from the case. rustc infers its type, unless the parameter is
// generic.
std::string value_for(const Argument& argument, const RustParameter& parameter) {
    if (!argument.choices.empty()) {
        return fmt::format("lookback_case.choose::<{}>(&[\"{}\"])",
                           parameter.generic ? "&str" : "_", fmt::join(argument.choices, "\", \""));
    }
    const std::size_t axes = argument.axes.size();
    const std::string shape = nested_type(
        "lookback_driver::Rows<",
        fmt::format("lookback_driver::{}", type_name(argument, {"Real", "Whole", "Whole", "Flag"})),
        ">", axes);
    return parameter.generic
               ? fmt::format("{}lookback_case.take::<{}, {}>()", parameter.borrow, shape,
                             nested_type("Vec<", rust_entry_type(argument), ">", axes))
               : fmt::format("lookback_case.take::<{}, _>()", shape);
}

// The arguments of the driver's `offer!`, after its number.
std::string call_of(const RustFunction& function, const std::string& callee,
                    const Signature& signature) {
    std::size_t axes = 0;
    for (const Argument& argument : signature.arguments) {
        axes += argument.axes.size();
    }
    const auto value = [&](const Argument& argument, std::size_t place) {
        return value_for(argument, function.parameters[place]);
    };
    return fmt::format("{}, |lookback_case| lookback_driver::Returned::of({}({}){})", axes, callee,
                       comma_list(signature, value),
                       function.returns_impl ? ".into_iter().collect::<Vec<_>>()" : "");
}

}  // namespace
}  // namespace rust_calls

RustCrate::RustCrate(const Source& source) : files_{source.main} {
    files_.insert(files_.end(), source.helpers.begin(), source.helpers.end());
    for (SourceFile& file : files_) {
        const bool is_rust = outlines_.empty() || file.name.ends_with(".rs");
        if (is_rust) {
            // rustc refuses a whole file for one byte of a legacy code page, even in a comment.
            file.contents = printable(file.contents);
            // Code that is added at the end must not fall in a comment.
            file.contents += file.contents.ends_with('\n') ? "" : "\n";
        }
        outlines_.push_back(is_rust ? outline_rust(file.contents) : RustOutline{});
    }
}

bool RustCrate::has_main() const {
    return std::ranges::any_of(outlines_.front().functions, [](const RustFunction& function) {
        return function.top_level && function.name == "main";
    });
}

bool RustCrate::lacks_solution_type() const {
    const auto implements = [](const RustFunction& function) {
        return function.owner == "Solution";
    };
    const auto declares = [](const RustOutline& outline) {
        return outline.types.contains("Solution");
    };
    return std::ranges::any_of(outlines_.front().functions, implements) &&
           std::ranges::none_of(outlines_, declares);
}

std::vector<std::string> RustCrate::headings() const {
    std::vector<std::string> headings;
    for (const RustFunction& function : outlines_.front().functions) {
        if (function.name != "main") {
            headings.push_back(function.heading);
        }
    }
    return headings;
}

std::vector<RustOffer> RustCrate::offers(const Signature& signature) const {
    std::vector<RustOffer> offers;
    for (std::size_t file = 0; file < files_.size(); ++file) {
        for (const RustFunction& function : outlines_[file].functions) {
            if (offers.size() < rust_calls::most_offers &&
                same_name(function.name, signature.function) &&
                function.parameters.size() == signature.arguments.size()) {
                offers.push_back(
                    {file, function,
                     rust_calls::call_of(
                         function,
                         rust_calls::receiver_of(function, outlines_[file]) + function.name,
                         signature)});
            }
        }
    }
    return offers.empty() ? guesses(signature) : offers;
}

// A wrong guess costs several compilations, so only a name that the file mentions is guessed.
std::vector<RustOffer> RustCrate::guesses(const Signature& signature) const {
    std::vector<RustOffer> guesses;
    const std::string& code = files_.front().contents;
    for (const std::string& name :
         std::set{snake_case(signature.function), camel_case(signature.function)}) {
        if (has_word(code, name) &&
            std::ranges::count(outlines_.front().functions, name, &RustFunction::name) == 0) {
            const RustFunction function{
                .name = name,
                .heading = name,
                .parameters = std::vector<RustParameter>(signature.arguments.size()),
                .item_end = code.size()};
            guesses.push_back(
                {0, function,
                 rust_calls::call_of(function, "lookback_driver::own(" + name + ')', signature)});
        }
    }
    return guesses;
}

std::vector<SourceFile> RustCrate::as_written() const {
    std::vector<SourceFile> files = files_;
    files.front().contents += lacks_solution_type() ? "\nstruct Solution;" : "";
    return files;
}

std::vector<SourceFile> RustCrate::with_driver(std::span<const RustOffer> offers) const {
    std::vector<SourceFile> files = as_written();
    // From the back, so that the positions of the rest stay true.
    std::multimap<std::size_t, std::size_t, std::greater<>> places_by_position;
    for (std::size_t place = 0; place < offers.size(); ++place) {
        places_by_position.emplace(offers[place].function.item_end, place);
    }
    for (const auto& [position, place] : places_by_position) {
        files[offers[place].file].contents.insert(
            position,
            fmt::format(R"( lookback_driver::offer!("{}", {});)", place, offers[place].call));
    }
    files.front().contents += "\nlookback_driver::start!();\n";
    files.front().contents += has_main() ? "" : "fn main() {}\n";
    return files;
}

std::string_view rust_entry_type(const Argument& argument) {
    return argument.type == NumberType::index || argument.size
               ? "usize"
               : type_name(argument, {"f64", "i64", "i64", "bool", "&str"});
}

}  // namespace lookback
