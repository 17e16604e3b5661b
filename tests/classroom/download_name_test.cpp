#include "judge/classroom/downloads/download_name.hpp"

#include <fmt/core.h>
#include <gtest/gtest.h>

#include <vector>

namespace lookback {
namespace {

std::string reading_of(std::string_view text, CourseSystem system) {
    const auto name = parse_download_name(text, system);
    return name ? fmt::format("{}|{}|{}{}", name->student, name->id, name->original,
                              name->late ? "|late" : "")
                : "none";
}

TEST(DownloadName, Canvas) {
    const auto read = [](const char* text) { return reading_of(text, CourseSystem::canvas); };
    EXPECT_EQ(read("doejane_101_9001_solution.py"), "doejane|101|solution.py");
    EXPECT_EQ(read("de_la_cruzjosé_LATE_102_9002_hw_1_2_a.py"),
              "de_la_cruzjosé|102|hw_1_2_a.py|late");
    EXPECT_EQ(read("doejane_101_text.html"), "doejane|101|text.html");
    EXPECT_EQ(read("12345_103_9003_a.py"), "12345|103|a.py");
    EXPECT_EQ(read("anon_104_9004_a.py"), "anon|104|a.py");
    EXPECT_EQ(read("doejane_101_9001_b_LATE_7_8_c.py"), "doejane|101|b_LATE_7_8_c.py");
    EXPECT_EQ(read("lab_3_solution.py"), "none");
    EXPECT_EQ(read("doejane_101_9001_"), "none");
}

TEST(DownloadName, AnonymousCanvas) {
    EXPECT_EQ(reading_of("LATE_anon_aB3xZ_9001_a.py", CourseSystem::anonymous_canvas),
              "anon_aB3xZ|aB3xZ|a.py|late");
}

TEST(DownloadName, Moodle) {
    const auto read = [](const char* text) { return reading_of(text, CourseSystem::moodle); };
    EXPECT_EQ(read("Jane Doe_17_assignsubmission_file"), "Jane Doe|17|");
    EXPECT_EQ(read("Jane Doe_17_assignsubmission_file_"), "Jane Doe|17|");
    EXPECT_EQ(read("Participant_17_assignsubmission_file_my_file.py"), "Participant|17|my_file.py");
    EXPECT_EQ(read("A_1_assignsubmission_file_B_2_assignsubmission_file_b.py"),
              "A|1|B_2_assignsubmission_file_b.py");
    EXPECT_EQ(read("Default group_assignsubmission_file"), "none");
}

TEST(DownloadName, Blackboard) {
    const auto read = [](const char* text) { return reading_of(text, CourseSystem::blackboard); };
    EXPECT_EQ(read("Lab 1_jdoe_attempt_2026-03-01-10-00-00_a_b.py"),
              "Lab 1_jdoe|Lab 1_jdoe|a_b.py");
    EXPECT_EQ(read("Lab_jdoe_Versuch_2026-03-01-10-00-00.txt"), "Lab_jdoe|Lab_jdoe|");
    EXPECT_EQ(read("gradebook_CS101_Lab_2026-03-01-10-00-00.zip"), "none");
}

TEST(DownloadName, OneStudentsFileNameDoesNotDecideTheSystem) {
    std::vector<std::string_view> names{"ada.py", "bob.py", "lab_1_2_cy.py"};
    EXPECT_EQ(system_of_download(names), std::nullopt);
    names = {"ada_1_2_a.py", "bob_3_4_x_9_assignsubmission_file_b.py"};
    EXPECT_EQ(system_of_download(names), CourseSystem::canvas);
    names = {"Lab_1_2_Attention_jdoe_attempt_2026-03-01-10-00-00.txt"};
    EXPECT_EQ(system_of_download(names), CourseSystem::blackboard);
}

}  // namespace
}  // namespace lookback
