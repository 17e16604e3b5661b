#include "generators/masks.hpp"

#include <algorithm>
#include <span>

namespace lookback::masks {

Numbers patterned(const textures::Canvas& canvas, std::size_t variant) {
    const auto pattern = static_cast<Pattern>(variant / 2);
    const bool is_opposite = variant % 2 == 1;
    const std::size_t width = canvas.width;
    const std::size_t rows = canvas.count / width;
    Random& random = canvas.random;
    const std::size_t chosen_row = random.below(rows);
    Numbers mask(canvas.count);
    for (std::size_t row = 0; row < rows; ++row) {
        // Most of a long row lies before this, so that a whole tile gets one value.
        const std::size_t edge =
            width - 1 - random.below(width > 8 ? width / 8 : std::max<std::size_t>(width - 1, 1));
        const std::size_t chosen_column = random.below(width);
        for (std::size_t column = 0; column < width; ++column) {
            const bool coin = random.one_in(2);
            bool marked = true;
            switch (pattern) {
                case Pattern::scattered:
                    marked = coin;
                    break;
                case Pattern::padded:
                    marked = column >= edge;
                    break;
                case Pattern::triangular:
                    marked = column > row % canvas.height;
                    break;
                case Pattern::one_row:
                    marked = row == chosen_row || (coin && column != chosen_column);
                    break;
                case Pattern::one_entry:
                    marked = column == chosen_column;
                    break;
                case Pattern::uniform:
                    break;
            }
            mask[row * width + column] = marked != is_opposite ? 1 : 0;
        }
    }
    return mask;
}

Numbers ordinary(const textures::Canvas& canvas) {
    constexpr auto ordinary_variants = 2 * static_cast<std::size_t>(Pattern::one_row);
    Numbers mask = patterned(canvas, canvas.random.below(ordinary_variants));
    for (std::size_t start = 0; canvas.width > 1 && start < mask.size(); start += canvas.width) {
        const auto row = std::span(mask).subspan(start, canvas.width);
        if (std::ranges::count(row, row.front()) == std::ssize(row)) {
            row.back() = 1 - row.back();
        }
    }
    return mask;
}

}  // namespace lookback::masks
