#pragma once

#include <string_view>

// Parts of paths that are held as text, such as those in archives. They are separated by '/'.
namespace lookback {

inline std::string_view first_part(std::string_view path) {
    return path.substr(0, path.find('/'));
}

inline std::string_view base_name(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

// Up to and with the last '/'.
inline std::string_view folder_part(std::string_view path) {
    return path.substr(0, path.rfind('/') + 1);
}

// Whether the name ends in one of the space-separated lowercase endings, in any letter case.
bool has_ending(std::string_view name, std::string_view endings);

}  // namespace lookback
