#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "judge/support/paths.hpp"

// What the name of a handed-in file says about it.
namespace lookback {

// The folders and the name in an archive's path. Windows programs separate them with backslashes.
std::vector<std::string_view> parts_of_member_path(std::string_view path);

// Such a path, made relative and without "..".
struct SafePath {
    std::string path;   // up to the first name that is skipped
    bool whole = true;  // no name was
};
SafePath safe_path(std::string_view member);

// "ada" for ada.py, ada.py.txt and ada.tar.gz.
std::string stem_of(std::string_view name);

bool is_archive_name(std::string_view name);
bool is_header_name(std::string_view name);
bool is_notebook_name(std::string_view name);
// A source file, a notebook, or an archive that may hold some.
bool may_be_code_name(std::string_view name);

// The name that code has once saved properly: solution.py for solution.PY and solution.py.txt.
std::string code_name(std::string_view name);

// Browsers and Canvas number a repeated name: "solution (2).py", "solution-2.py". From the
// eighth on, Canvas puts a UUID in place of the number.
struct NumberedName {
    std::string plain;
    int number = 0;
};
NumberedName split_number(std::string_view name);

// The code_name of the first of a numbered series.
std::string unnumbered(std::string_view name);

// A hidden file, or a folder that a tool filled. These are not even opened.
bool is_skipped_name(std::string_view name);

// An editor's backup or a compiler's by-product.
bool is_by_product_name(std::string_view name);

// A test, a starter file or an old copy, by its own name or its folder's.
bool is_auxiliary_path(std::string_view path);

}  // namespace lookback
