#pragma once

#include <span>
#include <string>
#include <string_view>

#include "judge/languages/gcc/cpp_outline.hpp"
#include "solution/signature.hpp"

namespace lookback {

// The file name that the compiler gives to whatever the judge puts after a submission.
inline constexpr std::string_view trailer_name = "<judge>";

// The lines after a C++ submission that hand `functions` to driver/adapter.hpp, in their order.
std::string function_trailer(std::span<const CppFunction> functions, const Signature& signature);

}  // namespace lookback
