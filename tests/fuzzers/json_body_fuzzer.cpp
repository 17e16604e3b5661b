// A request's JSON, its members, and a student's own input for each shipped signature.
#include <cstdint>
#include <cstdlib>

#include "judge/exercises/load.hpp"
#include "judge/support/errors.hpp"
#include "judge/web/http.hpp"
#include "judge/web/json_body.hpp"

namespace {

using namespace lookback;

// Any other exception would be answered as the judge's own fault, so it ends the run.
void may_refuse(const auto& step) {
    try {
        step();
    } catch (const InputError&) {
    } catch (const web::Refusal&) {
    }
}

void read_members(const Json& body) {
    for (const auto& member : body.items()) {
        const char* const name = member.key().c_str();
        may_refuse([&] { web::optional_text_member(body, name); });
        may_refuse([&] { web::number_member(body, name, 0, 100); });
        may_refuse([&] { web::whole_member(body, name); });
        may_refuse([&] { web::time_member(body, name); });
    }
}

// An input that is taken is stored as text, and a worker must read the same one back.
void read_input(const Json& body, const Signature& signature) {
    std::optional<Arguments> taken;
    may_refuse(
        [&] { taken = arguments_of(signature, input_from(signature, body.get<Arguments>())); });
    if (taken) {
        const auto stored = Json::parse(to_text(Json(*taken))).get<Arguments>();
        if (arguments_of(signature, input_from(signature, stored)) != *taken) {
            std::abort();
        }
    }
}

// Starts that a random search would take long to find. The first byte picks one.
constexpr std::array<std::string_view, 4> openings{"", R"({"query":[1],"keys":[[)",
                                                   R"({"logits":[[1,2]],"labels":[)",
                                                   R"({"gamma":[1],"beta":[0],"x":[[)"};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const std::vector<Signature> signatures = [] {
        std::vector<Signature> shipped;
        for (const std::string& name : shipped_exercise_names()) {
            shipped.push_back(load_exercise(name, {})->signature);
        }
        return shipped;
    }();
    if (size == 0) {
        return 0;
    }
    const std::string text = std::string(openings[data[0] % openings.size()])
                                 .append(reinterpret_cast<const char*>(data + 1), size - 1);
    may_refuse([&] {
        const Json body = web::parse_body(text);
        read_members(body);
        for (const Signature& signature : signatures) {
            read_input(body, signature);
        }
    });
    return 0;
}
