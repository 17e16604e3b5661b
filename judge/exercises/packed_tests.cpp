#include "judge/exercises/packing.hpp"
#include "judge/exercises/tests.hpp"

namespace lookback {

std::string pack_tests(const MadeTests& made) {
    const Tally& tally = made.tally;
    Packed tests = Packed::array();
    for (const SolvedCase& test : made.tests) {
        Packed arguments = Packed::array();
        for (const Numbers& argument : test.input.arguments) {
            arguments.push_back(packed_numbers(argument));
        }
        tests.push_back({{"group", group_index(test.group)},
                         {"name", test.name},
                         {"purpose", test.purpose},
                         {"sizes", test.input.sizes},
                         {"arguments", std::move(arguments)},
                         {"expected", packed_numbers(test.expected)}});
    }
    return to_bytes({{"tests", std::move(tests)},
                     {"tried", tally.tried},
                     {"illegal", tally.illegal},
                     {"unfair", tally.unfair},
                     {"first_refusal", tally.first_refusal}});
}

MadeTests unpack_tests(std::string_view bytes) {
    const Packed packed = Packed::from_cbor(bytes);
    MadeTests made{.tally = {packed.at("tried"), packed.at("illegal"), packed.at("unfair"),
                             packed.at("first_refusal")}};
    for (const Packed& test : packed.at("tests")) {
        Input input{test.at("sizes")};
        for (const Packed& argument : test.at("arguments")) {
            input.arguments.push_back(unpacked_numbers(argument));
        }
        made.tests.push_back({default_groups.at(test.at("group")).name, test.at("name"),
                              test.at("purpose"), std::move(input),
                              unpacked_numbers(test.at("expected"))});
    }
    return made;
}

}  // namespace lookback
