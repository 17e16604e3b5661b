#include "judge/languages/returned.hpp"

#include <fmt/format.h>

#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_description = 200;

std::string describe_shape(const Extents& extents, std::string_view noun) {
    if (extents.empty()) {
        return fmt::format("a {}", noun);
    }
    if (extents.front() == 0) {
        return "an empty list";
    }
    if (extents.size() == 1) {
        return fmt::format("a list of {} {}{}", extents[0], noun, extents[0] == 1 ? "" : "s");
    }
    return fmt::format("an array of shape ({})", fmt::join(extents, ", "));
}

Answer wrong_result(std::string_view what, const Signature& signature, const Extents& wanted) {
    return {.ending = Verdict::WA,
            .problem = fmt::format(
                "the function returned {}, not {}{}", abridged(what, longest_description),
                describe_shape(wanted, signature.entry_noun),
                signature.entry_owner.empty() ? "" : ", one per " + signature.entry_owner)};
}

}  // namespace

std::optional<Answer> returned_answer(const Reply& reply, const Signature& signature,
                                      const Input& input) {
    const Extents wanted = input.extents(signature.result);
    if (reply.kind == Reply::Kind::nothing || reply.kind == Reply::Kind::not_numbers) {
        Answer answer = wrong_result(reply.payload, signature, wanted);
        answer.problem += reply.kind == Reply::Kind::nothing ? "; is a return missing?" : "";
        return answer;
    }
    auto returned = reply.kind == Reply::Kind::result ? parse_result(reply.payload) : std::nullopt;
    if (!returned) {
        return std::nullopt;
    }
    // A list of another length is left to the checker, as it may show a known mistake.
    const bool is_list = wanted.size() == 1 && returned->extents.size() == 1 &&
                         returned->extents.front() == returned->numbers.size();
    Answer answer;
    if (!is_list && returned->extents != wanted) {
        answer = wrong_result(describe_shape(returned->extents, "number"), signature, wanted);
    }
    answer.numbers = std::move(returned->numbers);
    return answer;
}

}  // namespace lookback
