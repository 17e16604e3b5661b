#include "generators/textures.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace lookback::textures {
namespace {

// Integers need more room than floats to differ from each other.
constexpr double integer_unit = 5;
// Gaps over which exp(-gap) goes from mattering by itself to not mattering even in a long sum.
constexpr Range tail_gaps{5, 40};

// Keeps two or three digits of something of the size `spread`. Short numbers keep the text of a
// case small, and are easier on whoever reads a counterexample.
double shortened(double value, double spread) {
    constexpr double finest = 1e15;
    double steps = 1;
    while (steps * spread < 100 && steps < finest) {
        steps *= 10;
    }
    return steps < finest && std::abs(value) * steps < finest ? std::round(value * steps) / steps
                                                              : value;
}

template <typename Entry>
Numbers filled(const Canvas& canvas, Entry entry) {
    Numbers numbers(canvas.count);
    std::generate(numbers.begin(), numbers.end(), entry);
    return numbers;
}

Numbers around(const Canvas& canvas, double centre, double spread) {
    return filled(canvas, [&] { return shortened(centre + canvas.random.within(spread), spread); });
}

// The rows of a matrix. A vector's rows are its entries.
std::size_t row_length(const Canvas& canvas) {
    return canvas.width == canvas.count ? 1 : canvas.width;
}

template <typename Change>
Numbers with_each_row(Numbers numbers, std::size_t length, Change change) {
    for (std::size_t start = 0; start < numbers.size(); start += length) {
        change(std::span(numbers).subspan(start, length));
    }
    return numbers;
}

// Splits the sweep into `count` equal parts: which one it is in, and how far through.
std::pair<std::size_t, double> split_sweep(const Canvas& canvas, std::size_t count) {
    const double scaled = canvas.sweep * static_cast<double>(count);
    return {static_cast<std::size_t>(scaled), scaled - std::floor(scaled)};
}

// The sweep goes through the negative values, and then through the positive ones.
std::pair<double, double> signed_sweep(const Canvas& canvas) {
    const auto [half, fraction] = split_sweep(canvas, 2);
    return {half == 0 ? -1 : 1, fraction};
}

double large_size(const Canvas& canvas, double fraction) {
    return geometric(std::min(4 * canvas.unit(), canvas.reach()), canvas.reach(), fraction);
}

// Entries within `spread` of sign * size, moved toward zero if the range needs that.
Numbers about_offset(const Canvas& canvas, double sign, double size, double spread) {
    return around(canvas, sign * std::min(size, canvas.reach() - spread), spread);
}

// The first, the last, or one in between.
std::size_t place_among(Random& random, std::size_t count, std::size_t choice) {
    return choice == 0 ? 0 : choice == 1 ? count - 1 : random.below(count);
}

}  // namespace

double Canvas::reach() const {
    const double anchor = std::clamp(0.0, range.low, range.high);
    return std::max(range.high - anchor, anchor - range.low);
}

double Canvas::unit() const {
    return std::min(whole ? integer_unit : 1, reach() / 2);
}

double Canvas::placed(double value) const {
    value = whole ? std::round(value) : value;
    const double anchor = std::clamp(0.0, range.low, range.high);
    for (const double choice :
         {value, -value, anchor + std::abs(value), anchor - std::abs(value)}) {
        if (range.holds(choice)) {
            return choice + 0.0;
        }
    }
    return std::clamp(value, range.low, range.high);
}

Numbers noise(const Canvas& canvas) {
    return around(canvas, 0, 2 * canvas.unit());
}

Numbers all_digits(const Canvas& canvas) {
    return filled(canvas, [&] { return canvas.random.within(2 * canvas.unit()); });
}

Numbers small_integers(const Canvas& canvas) {
    const auto most = static_cast<std::size_t>(std::min(3.0, canvas.reach()));
    return most == 0 ? noise(canvas) : filled(canvas, [&] { return canvas.random.whole(most); });
}

Numbers sorted_rows(const Canvas& canvas) {
    Numbers numbers = noise(canvas);
    std::ranges::transform(numbers, numbers.begin(),
                           [&](double value) { return canvas.placed(value); });
    return with_each_row(std::move(numbers), canvas.width, [&](std::span<double> row) {
        std::ranges::sort(row);
        if (canvas.sweep >= 0.5) {
            std::ranges::reverse(row);
        }
    });
}

Numbers one_sign(const Canvas& canvas) {
    return around(canvas, signed_sweep(canvas).first * 1.1 * canvas.unit(), 0.9 * canvas.unit());
}

Numbers constant(const Canvas& canvas) {
    Numbers numbers = one_sign(canvas);
    std::ranges::fill(numbers, double{numbers.front()});
    return numbers;
}

Numbers zeros(const Canvas& canvas) {
    return Numbers(canvas.count);
}

Numbers sparse(const Canvas& canvas) {
    Numbers numbers = noise(canvas);
    for (double& number : numbers) {
        number = canvas.random.one_in(2) ? 0 : number;
    }
    return numbers;
}

Numbers flat_row(const Canvas& canvas) {
    Numbers numbers = noise(canvas);
    const std::size_t length = row_length(canvas);
    const auto row =
        std::span(numbers).subspan(canvas.random.below(canvas.count / length) * length, length);
    std::ranges::fill(row, canvas.sweep < 0.5 ? 0 : double{row.front()});
    return numbers;
}

Numbers equal_rows(const Canvas& canvas) {
    Numbers numbers = noise(canvas);
    const std::size_t length = row_length(canvas);
    // All the rows alike, or two kinds in turn.
    const std::size_t period = canvas.sweep < 0.5 ? length : 2 * length;
    for (std::size_t place = period; place < numbers.size(); ++place) {
        numbers[place] = numbers[place - period];
    }
    return numbers;
}

Numbers ties(const Canvas& canvas) {
    const Numbers choices = noise(canvas);
    return filled(canvas, [&] {
        return choices[canvas.random.below(std::min<std::size_t>(3, canvas.count))];
    });
}

Numbers large_scale(const Canvas& canvas) {
    return around(canvas, 0, large_size(canvas, canvas.sweep));
}

Numbers offset(const Canvas& canvas) {
    const auto [sign, fraction] = signed_sweep(canvas);
    return about_offset(canvas, sign, large_size(canvas, fraction), canvas.unit());
}

Numbers far_offset(const Canvas& canvas) {
    const double size = canvas.reach() * canvas.random.real(0.85, 1);
    return about_offset(canvas, signed_sweep(canvas).first, size, canvas.unit());
}

Numbers row_offsets(const Canvas& canvas) {
    double sign = signed_sweep(canvas).first;
    return with_each_row(zeros(canvas), row_length(canvas), [&](std::span<double> row) {
        const double size = canvas.reach() * canvas.random.real(0.4, 1);
        const Canvas one_row{canvas.random, row.size(), row.size(), canvas.range, canvas.whole, 0};
        // Where the range has one sign, the rows lie at its two ends instead.
        const bool possible = canvas.range.holds(sign * size) || !canvas.range.holds(-sign * size);
        std::ranges::copy(about_offset(one_row, sign, possible ? size : 0, canvas.unit()),
                          row.begin());
        sign = -sign;
    });
}

Numbers at_limits(const Canvas& canvas) {
    const std::size_t part = split_sweep(canvas, 4).first;
    return filled(canvas, [&] {
        return part == 0 || (part > 1 && canvas.random.one_in(2)) ? canvas.range.low
                                                                  : canvas.range.high;
    });
}

Numbers outlier(const Canvas& canvas) {
    const auto [sign, fraction] = signed_sweep(canvas);
    const auto choice = static_cast<std::size_t>(3 * fraction);
    const double size =
        canvas.random.one_in(3) ? large_size(canvas, canvas.random.unit()) : canvas.reach();
    const double value = shortened(sign * size, canvas.unit());
    const std::size_t length = canvas.random.one_in(2) ? canvas.width : canvas.count;
    return with_each_row(noise(canvas), length, [&](std::span<double> row) {
        row[place_among(canvas.random, row.size(), choice)] = value;
    });
}

Numbers lone_outlier(const Canvas& canvas) {
    Numbers numbers = noise(canvas);
    // The sweep goes through the last place, the first, and one in the second half.
    const auto [third, fraction] = split_sweep(canvas, 3);
    const std::size_t last = canvas.count - 1;
    const std::size_t place = third == 0   ? last
                              : third == 1 ? 0
                                           : canvas.random.between(last / 2, last - last / 8);
    numbers[place] = fraction < 0.5 ? -canvas.reach() : canvas.reach();
    return numbers;
}

Numbers outlier_row(const Canvas& canvas) {
    Numbers numbers = noise(canvas);
    const std::size_t length = row_length(canvas);
    const std::size_t row =
        place_among(canvas.random, canvas.count / length, split_sweep(canvas, 3).first);
    std::copy_n(around(canvas, 0, canvas.reach()).begin(), length, &numbers[row * length]);
    return numbers;
}

// Code that has branches changes over at numbers such as 6, 20, 0.5 and 256.
Numbers round_numbers(const Canvas& canvas) {
    Numbers sizes{0.1, 0.25, 0.5, 1.5, 2.5, 3,  5,  6,  7,   9,
                  12,  15,   20,  25,  30,  40, 50, 80, 255, 500};
    for (const double base : {2, 10}) {
        for (double power = base; power <= std::min(canvas.reach(), 1e6); power *= base) {
            sizes.push_back(power);
        }
    }
    Numbers values{0, 1, -1};
    for (const double size : sizes) {
        values.insert(values.end(), {size, -size});
    }
    std::erase_if(values, [&](double value) { return !canvas.range.holds(value); });
    canvas.random.shuffle(values);
    std::size_t place = 0;
    return values.empty() ? noise(canvas)
                          : filled(canvas, [&] { return values[place++ % values.size()]; });
}

Numbers whole_range(const Canvas& canvas) {
    const double spread = canvas.range.high / 2 - canvas.range.low / 2;
    return around(canvas, canvas.range.low + spread, spread);
}

Numbers tiny_scale(const Canvas& canvas) {
    const double largest = canvas.unit() / 10;
    return around(canvas, 0,
                  geometric(std::min(canvas.tiniest, largest / 100), largest, canvas.sweep));
}

Numbers tiniest_scale(const Canvas& canvas) {
    Canvas at_end = canvas;
    at_end.sweep = 0;
    return tiny_scale(at_end);
}

Numbers narrow_spread(const Canvas& canvas) {
    const auto [sign, fraction] = signed_sweep(canvas);
    const double size =
        canvas.random.one_in(2) ? canvas.reach() : large_size(canvas, canvas.random.unit());
    return about_offset(canvas, sign, size, canvas.unit() * geometric(1e-4, 0.1, fraction));
}

Numbers long_tail(const Canvas& canvas) {
    const double gap =
        std::min(geometric(tail_gaps.low, tail_gaps.high, canvas.sweep), canvas.reach());
    // A matrix of one column has its tail down that column.
    const std::size_t length = canvas.width == 1 ? canvas.count : canvas.width;
    return with_each_row(around(canvas, 0, canvas.unit() / 10), length, [&](std::span<double> row) {
        row[canvas.random.below(row.size())] = shortened(gap, canvas.unit());
    });
}

Numbers nearly_equal_rows(const Canvas& canvas) {
    const double size =
        canvas.random.one_in(2) ? canvas.unit() : large_size(canvas, canvas.random.unit());
    const Numbers first = around(canvas, 0, size);
    const double spread = canvas.unit() * geometric(usual_tiniest, 0.01, canvas.sweep);
    std::size_t place = 0;
    return filled(canvas, [&] {
        const double shared = first[place++ % row_length(canvas)];
        return shortened(shared + canvas.random.within(spread), spread);
    });
}

Numbers mixed_scales(const Canvas& canvas) {
    const double largest = canvas.sweep < 0.5 ? canvas.unit() : canvas.reach();
    return filled(canvas, [&] {
        const double size = geometric(usual_tiniest * canvas.unit(), largest, canvas.random.unit());
        return shortened(canvas.random.within(size), size);
    });
}

Numbers every_scale(const Canvas& canvas) {
    std::size_t place = 0;
    Numbers numbers = filled(canvas, [&] {
        const double size = geometric(canvas.tiniest * canvas.unit(), canvas.reach(),
                                      canvas.random.in_part(place++, canvas.count));
        return shortened(place % 2 == 0 ? size : -size, size);
    });
    canvas.random.shuffle(numbers);
    return numbers;
}

Numbers cancelling(const Canvas& canvas) {
    const double size =
        std::min(large_size(canvas, (1 + canvas.sweep) / 2), canvas.reach() - canvas.unit());
    double sign = 1;
    return filled(canvas, [&] {
        sign = -sign;
        return sign * size + canvas.random.within(canvas.unit());
    });
}

Numbers any_indices(const Canvas& canvas) {
    const auto items = static_cast<std::size_t>(canvas.range.high) + 1;
    return filled(canvas, [&] { return static_cast<double>(canvas.random.below(items)); });
}

Numbers patterned_indices(const Canvas& canvas) {
    enum Pattern { all_first, all_last, all_alike, in_turn, shuffled, patterns };
    const std::size_t pattern = canvas.random.below(patterns);
    Numbers numbers = any_indices(canvas);
    if (pattern < in_turn) {
        std::ranges::fill(numbers, pattern == all_first  ? 0
                                   : pattern == all_last ? canvas.range.high
                                                         : numbers.front());
        return numbers;
    }
    return with_each_row(std::move(numbers), canvas.width, [&](std::span<double> row) {
        Numbers order(row.size());
        const double start = pattern == in_turn ? 0 : row.front();
        std::iota(order.begin(), order.end(), start);
        if (pattern == shuffled) {
            canvas.random.shuffle(order);
        }
        std::ranges::transform(order, row.begin(),
                               [&](double item) { return std::fmod(item, canvas.range.high + 1); });
    });
}

}  // namespace lookback::textures
