#include "judge/languages/returned.hpp"

#include <fmt/format.h>

#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::size_t longest_description = 200;

Answer wrong_result(std::string_view what, const Signature& signature, const Extents& wanted) {
    return {.ending = Verdict::WA,
            .problem = fmt::format(
                "the function returned {}, not {}{}", abridged(what, longest_description),
                shape_in_words({"", wanted}, signature.entry_noun),
                signature.entry_owner.empty() ? "" : ", one per " + signature.entry_owner)};
}

}  // namespace

std::optional<Answer> returned_answer(const Reply& reply, const Signature& signature,
                                      const Input& input) {
    if (reply.kind == Reply::Kind::members) {
        auto output = parse_members(reply.payload);
        return output ? std::optional(Answer{.output = std::move(*output)}) : std::nullopt;
    }
    if (reply.kind == Reply::Kind::not_numbers && signature.has_free_result) {
        return Answer{.ending = Verdict::WA,
                      .problem = fmt::format("the function returned {}, which cannot be graded",
                                             abridged(reply.payload, longest_description))};
    }
    if (reply.kind == Reply::Kind::nothing || reply.kind == Reply::Kind::not_numbers) {
        Answer answer = wrong_result(reply.payload, signature, input.extents(signature.result));
        answer.problem += reply.kind == Reply::Kind::nothing ? "; is a return missing?" : "";
        return answer;
    }
    auto returned = reply.kind == Reply::Kind::result ? parse_result(reply.payload) : std::nullopt;
    if (!returned) {
        return std::nullopt;
    }
    return Answer{.output =
                      array_output(std::move(returned->extents), std::move(returned->numbers))};
}

}  // namespace lookback
