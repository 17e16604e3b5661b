#pragma once

#include <string_view>

#include "judge/classroom/unpacking/archive.hpp"
#include "judge/languages/notebook.hpp"
#include "judge/support/errors.hpp"

namespace lookback {

// A student's notebook. If it is damaged, that concerns this file alone, so it throws Unreadable.
inline Notebook read_notebook(std::string_view bytes) {
    try {
        return parse_notebook(bytes);
    } catch (const InputError& error) {
        throw Unreadable(error.what());
    }
}

}  // namespace lookback
