#pragma once

#include <vector>

namespace lookback {

template <typename Item>
void append(std::vector<Item>& list, const std::vector<Item>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

}  // namespace lookback
