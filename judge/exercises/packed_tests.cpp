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
        Packed members = Packed::array();
        for (const auto& [name, extents, type] : test.expected.members) {
            members.push_back({name, extents, type});
        }
        tests.push_back({{"group", group_index(test.group)},
                         {"name", test.name},
                         {"purpose", test.purpose},
                         {"sizes", test.input.sizes},
                         {"arguments", std::move(arguments)},
                         {"expected", packed_numbers(test.expected.numbers)},
                         {"members", std::move(members)},
                         {"allowances", packed_numbers(test.expected.allowances)}});
    }
    return to_bytes({{"tests", std::move(tests)},
                     {"tried", tally.tried},
                     {"illegal", tally.illegal},
                     {"unfair", tally.unstable},
                     {"first_refusal", tally.first_refusal}});
}

MadeTests unpack_tests(const Signature& signature, std::string_view bytes) {
    const Packed packed = Packed::from_cbor(bytes);
    MadeTests made{.tally = {packed.at("tried"), packed.at("illegal"), packed.at("unfair"),
                             packed.at("first_refusal")}};
    for (const Packed& test : packed.at("tests")) {
        Input input{test.at("sizes")};
        for (const Packed& argument : test.at("arguments")) {
            input.arguments.push_back(unpacked_numbers(argument));
        }
        Expected expected{
            array_output(input.extents(signature.result), unpacked_numbers(test.at("expected")))};
        // Tests that 0.2.0 stored for its workers have neither of these.
        if (test.contains("members")) {
            expected.members.clear();
            for (const Packed& member : test.at("members")) {
                expected.members.push_back({member.at(0), member.at(1), member.at(2)});
            }
            expected.allowances = unpacked_numbers(test.at("allowances"));
        }
        made.tests.push_back({default_groups.at(test.at("group")).name, test.at("name"),
                              test.at("purpose"), std::move(input), std::move(expected)});
    }
    return made;
}

}  // namespace lookback
