#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "judge/languages/language.hpp"

namespace lookback {

inline constexpr std::size_t max_notebook_bytes = std::size_t{16} << 20;

struct Notebook {
    Language language;
    std::string code;
};

// The code cells of a Jupyter notebook as one source file. In Python, each follows a line such as
// "# %% [cell 3]", by which the driver runs them one at a time. Throws InputError.
Notebook parse_notebook(std::string_view bytes);

// Whether the code of a Python notebook has a cell that is `cell`, but for space at its ends.
bool has_cell(std::string_view code, std::string_view cell);

}  // namespace lookback
