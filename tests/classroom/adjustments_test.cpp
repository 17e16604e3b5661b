#include "judge/classroom/adjustments.hpp"

#include <gmock/gmock.h>

#include "judge/classroom/gradebook/gradebook.hpp"
#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"

namespace lookback {
namespace {

using ::testing::ElementsAre;
using ::testing::FieldsAre;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

Grade zero_for(const std::string& student, const std::string& canvas_id) {
    return {{student, canvas_id}, {Verdict::WA, 0}, {{IdentifierKind::canvas, canvas_id}}};
}

std::vector<std::optional<double>> scores_of(std::span<const Grade> grades) {
    std::vector<std::optional<double>> scores;
    std::ranges::transform(grades, std::back_inserter(scores), &Grade::score);
    return scores;
}

TEST(Adjustments, AreTheSameHoweverTheyWereSaved) {
    for (const std::string& bytes :
         {std::string("id,score,note\n007,85.5,\"Fair, so more\"\n"),
          std::string(
              "Appeals\r\n\r\nName;Notes;Student ID;Score\r\nAda;Fair, so more;007;85,5 %\r\n"),
          encode_text_like("ID\tScore\tNote\n007\t85.5\tFair, so more", "\xFF\xFE")}) {
        EXPECT_THAT(read_adjustments(bytes),
                    ElementsAre(FieldsAre("007", FieldsAre(85.5, "Fair, so more"), ::testing::_)));
    }
}

TEST(Adjustments, NameTheLineThatCannotBeUsed) {
    for (const char* row : {"2,,x", "2,101,x", "2,-1,x", "2,nan,x", "2,8/10,x", ",50,x",
                            "2,50,fair, so more", "2,50,\"open", "2,50,Jos\xE9"}) {
        EXPECT_THAT([&] { read_adjustments(std::string("id,score,note\n1,0,\n") + row); },
                    ThrowsMessage<InputError>(HasSubstr("line 3")))
            << row;
    }
    EXPECT_THAT([] { read_adjustments("1,50,x\n"); },
                ThrowsMessage<InputError>(HasSubstr("no header")));
}

TEST(Adjustments, FindAStudentByAnyIdThatTheGradebookHas) {
    const Gradebook gradebook(
        "Student,ID,SIS User ID,SIS Login ID,Lab (7)\nPoints Possible,,,,10\n"
        "Ada,1,2,ada\nBob,2,0042,bob\nCy,3,77,cy\n",
        {});
    std::vector grades{zero_for("ada", "1"), zero_for("bob", "2")};
    const auto notes = apply_adjustments(read_adjustments("id,score\nADA,10\n2,20\n77,30\n99,40\n"),
                                         &gradebook, grades);
    EXPECT_THAT(scores_of(grades), ElementsAre(10, 20, 30));
    EXPECT_FALSE(grades.back().handed_in);
    EXPECT_THAT(notes, ElementsAre(HasSubstr("not used"), "  99, on line 5"));
}

TEST(Adjustments, GoByNameWhereWorkHasNoIdButNeverGuess) {
    std::vector<Grade> grades{{{"Ada"}}, {{"wei"}}, {{"Wei"}}};
    const auto applying = [&](const char* bytes) {
        return [&, bytes] { apply_adjustments(read_adjustments(bytes), nullptr, grades); };
    };
    EXPECT_THAT(applying("id,score\nwei,5\n"),
                ThrowsMessage<InputError>(HasSubstr("any of 2 students")));
    EXPECT_THAT(applying("id,score\nada,5\nAda,6\n"),
                ThrowsMessage<InputError>(HasSubstr("line 3 is the second for Ada")));
}

}  // namespace
}  // namespace lookback
