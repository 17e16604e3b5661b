// The files are a real Moodle 4.1's, with made-up people.
#include "tests/teaching/handing_in.hpp"

namespace lookback::testing {
namespace {

std::string upload_for(const std::string& sheet, std::vector<std::string> options = {}) {
    const Workspace workspace;
    options.insert(options.begin(), {"grade", course_file("moodle/download.zip"), "--gradebook",
                                     course_file("moodle/" + sheet), "--csv", "upload.csv"});
    const Captured run = workspace.run(options);
    EXPECT_EQ(run.status, 0) << run.errors;
    return replaced(replaced(workspace.read("upload.csv"), "\r", ""), "\uFEFF", "");
}

TEST(MoodleUpload, AWorksheetGetsDecimalPointsAndDatesThatAreNeverStale) {
    EXPECT_EQ(upload_for("worksheet_semicolons.csv"),
              "Identifier;Full name;Email address;Grade;Maximum Grade;Last modified (grade)\n"
              "Participant 9;Ada Lovelace;s0@example.invalid;7;7;2037-12-31 00:00\n"
              "Participant 12;Bob Two_Part;s1@example.invalid;4.2;7;2037-12-31 00:00\n"
              "Participant 11;Zoë Müller;s2@example.invalid;7;7;2037-12-31 00:00\n");
}

TEST(MoodleUpload, AGradebookGetsOnlyTheRowsThatChange) {
    const auto names_in = [](const char* column) {
        const std::string upload =
            upload_for("gradebook.csv", {"--column", column, "--points", "7", "--replace-grades"});
        std::vector<std::string> names;
        for (const std::string_view line : lines_of(trimmed(upload))) {
            names.emplace_back(line.substr(0, line.find(',')));
        }
        return std::vector(names.begin() + 1, names.end());
    };
    EXPECT_THAT(names_in("Week D"), ::testing::ElementsAre("Ada", "Zoë", "Bob"));
    EXPECT_THAT(names_in("Week C"), ::testing::ElementsAre("Bob"));
}

}  // namespace
}  // namespace lookback::testing
