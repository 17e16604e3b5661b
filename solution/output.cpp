#include "solution/output.hpp"

#include <functional>
#include <numeric>
#include <utility>

namespace lookback {
namespace {

std::size_t entries_in(std::span<const Member> members) {
    return std::transform_reduce(members.begin(), members.end(), std::size_t{0}, std::plus(),
                                 std::mem_fn(&Member::count));
}

}  // namespace

std::size_t Member::count() const {
    return type == MemberType::none
               ? 0
               : std::reduce(extents.begin(), extents.end(), std::size_t{1}, std::multiplies());
}

bool Output::has_all_numbers() const {
    return entries_in(members) == numbers.size();
}

std::span<const double> Output::numbers_of(std::size_t member) const {
    const std::size_t start = entries_in(std::span(members).first(member));
    const std::size_t count = members[member].count();
    return start <= numbers.size() && count <= numbers.size() - start
               ? std::span(numbers).subspan(start, count)
               : std::span<const double>();
}

Output array_output(Extents extents, Numbers numbers) {
    Output output{.numbers = std::move(numbers)};
    output.members.push_back({"", std::move(extents)});
    return output;
}

Output list_output(Numbers numbers) {
    const std::size_t count = numbers.size();
    return array_output({count}, std::move(numbers));
}

Output printed_output(std::vector<Member> wanted, Numbers numbers) {
    Output output = entries_in(wanted) == numbers.size()
                        ? Output{std::move(wanted), std::move(numbers)}
                        : list_output(std::move(numbers));
    output.was_printed = true;
    return output;
}

}  // namespace lookback
