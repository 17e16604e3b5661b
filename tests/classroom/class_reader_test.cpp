#include <fmt/core.h>
#include <sys/stat.h>

#include "judge/support/errors.hpp"
#include "tests/classroom/reading.hpp"

namespace lookback::testing {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;
using ::testing::ThrowsMessage;

TEST(ClassReader, EachFileAndEachSubfolderIsARow) {
    const Files files{{"README.md", "About attentionWeights"},
                      {"ada.pdf", "%PDF"},
                      {"ada.py", definition()},
                      {"bob/.git/config", ""},
                      {"bob/src/a.py", definition()},
                      {"cy/.DS_Store", ""},
                      {"di.pdf", "%PDF"},
                      {"ed.v2.zip", zip_of(Files{{"b.py", definition()}})}};
    for (const ClassWork& work : {read_as_folder(files), read_as_zip(files)}) {
        EXPECT_THAT(rows_of(work), ElementsAre("ada: ada.py", "bob: a.py", StartsWith("cy: NS"),
                                               StartsWith("di: NS"), "ed.v2: b.py"));
        EXPECT_THAT(work.skipped, ElementsAre("README.md", "ada.pdf"));
        EXPECT_EQ(work.students[1].attempts.back().file, "bob/src/a.py");
    }
}

TEST(ClassReader, LooksInsideAFolderThatOnlyWrapsTheClass) {
    EXPECT_THAT(
        rows_of(read_as_zip({{"week 3/ada.py", definition()}, {"week 3/bob/a.py", definition()}})),
        ElementsAre("ada: ada.py", "bob: a.py"));
    const Files canvas{{"ada_1_5_a.py", definition()}, {"bob_2_6_b.py", definition()}};
    EXPECT_THAT(
        rows_of(read_as_folder({{"submissions.zip", zip_of(canvas)}, {"export.csv", "a,b"}})),
        ElementsAre("ada: a.py", "bob: b.py"));
    EXPECT_THAT(rows_of(read_as_zip({{"ada/a.py", definition()}, {"ada/maths.py", "x = 1"}})),
                ElementsAre("ada: a.py+maths.py"));
}

TEST(ClassReader, AStudentInTwoDownloadsHasAnAttemptInEachEvenAfterAChangeOfName) {
    const Workspace workspace;
    const auto early = workspace.write(
        "1.zip", zip_of(Files{{"ada_1_9_first.py", definition()}, {"bob_2_8_b.py", definition()}}));
    const auto late =
        workspace.write("2.zip", zip_of(Files{{"adaking_LATE_1_10_second.py", definition()}}));
    for (const auto& paths : {std::array{early, late}, std::array{late, early}}) {
        const ClassWork work = read_class(paths);
        EXPECT_THAT(rows_of(work), ElementsAre("ada: first.py", "adaking: second.py", "bob: b.py"));
        EXPECT_EQ(work.students.size(), 2);
        EXPECT_TRUE(work.students[0].attempts.back().late);
    }
}

TEST(ClassReader, TheFilesOfADownloadMayBeNamedOneByOne) {
    const Workspace workspace;
    const std::array paths{
        workspace.write("ada_1_5_a.py", definition()), workspace.write("ada_1_6_maths.py", "x = 1"),
        workspace.write("bob_2_7_hw.zip",
                        zip_of(Files{{"b.py", definition()}, {"maths.py", "x = 2"}}))};
    EXPECT_THAT(rows_of(read_class(paths)),
                ElementsAre("ada: a.py+maths.py", "bob: b.py+maths.py"));
}

TEST(ClassReader, BlackboardUsernamesMayHoldUnderscores) {
    const std::string time = "_attempt_2026-03-01-10-00-00";
    EXPECT_EQ(read_as_zip({{"Lab_1_j_doe" + time + ".txt", "Name: Jane (JJ) Doe (j_doe)\r\n"}})
                  .students[0]
                  .attempts.back()
                  .student,
              "Jane (JJ) Doe");
    const ClassWork work = read_as_zip({{"Lab_1_a_lee" + time + "_a.py", definition()},
                                        {"Lab_1_j_doe" + time + "_a.py", definition()}});
    EXPECT_EQ(work.students[1].attempts.back().student_id, "j_doe");
}

TEST(ClassReader, PathsInAnArchiveCannotClimb) {
    EXPECT_EQ(outcome_of(one_student({{"../../a.py", definition()},
                                      {"/tmp/b.py", "x = 1"},
                                      {"lib\\..\\..\\c.py", "x = 2"}})),
              "a.py+lib/c.py+tmp/b.py");
}

TEST(ClassReader, FollowsNoLinkAndOpensNoPipe) {
    const Workspace workspace;
    const fs::path secret = workspace.write("secret.py", definition());
    workspace.write("class/cy.py", definition());
    fs::create_symlink(secret, workspace.root() / "class/ada.py");
    ASSERT_EQ(::mkfifo((workspace.root() / "class/bob.py").c_str(), 0600), 0);
    const Command tar{{find_program("tar").value(), "-czf", "class.tgz", "class"},
                      current_environment(),
                      workspace.root()};
    ASSERT_EQ(capture(tar).status, 0);
    for (const char* name : {"class", "class.tgz"}) {
        EXPECT_THAT(rows_of(read_class(std::array{workspace.root() / name})),
                    ElementsAre(StartsWith("ada: JE Cannot read ada.py: it is a link"),
                                StartsWith("bob: JE"), "cy: cy.py"));
    }
}

TEST(ClassReader, ABadArchiveFailsOnlyItsOwner) {
    const std::string sound = zip_of(Files{{"a.py", definition()}});
    std::string nested = sound;
    for (int depth = 0; depth < 4; ++depth) {
        nested = zip_of(Files{{"inner.zip", nested}});
    }
    std::string locked = sound;
    locked[6] |= 1;
    locked[locked.find("PK\1\2") + 8] |= 1;
    const std::string crowd = zip_of(Files(7000, {"a.py", ""}));
    const std::string heavy = zip_of(Files(9, {"a.py", std::string(max_source_bytes, '#')}));
    EXPECT_THAT(rows_of(read_as_zip({{"a.zip", sound.substr(0, sound.size() - 30)},
                                     {"b.zip", nested},
                                     {"c.zip", locked},
                                     {"d.zip", zip_of(Files(3, {"crowd.zip", crowd}))},
                                     {"e.zip", zip_of(Files(8, {"heavy.zip", heavy}))},
                                     {"f.zip", sound}})),
                ElementsAre(StartsWith("a: JE Cannot read a.zip: it is damaged"),
                            HasSubstr("more than 4 deep"), HasSubstr("password"),
                            HasSubstr("20000 files"), HasSubstr("64 MiB of code"), "f: a.py"));
}

TEST(ClassReader, ReadsTarFilesUnderOneLayerOfCompression) {
    const Workspace workspace;
    workspace.write("BZh9.py", definition());
    const Command pack{{"/bin/sh", "-ec", R"(
        mkdir class; seq 200000 > data.csv
        for name in a.tar b.tar.gz c.tar.bz2 d.tar.xz; do tar -caf class/$name BZh9.py data.csv; done
        head -c 100000 class/b.tar.gz > class/e.tar.gz
        gzip < class/b.tar.gz > class/f.tar.gz)"},
                       current_environment(),
                       workspace.root()};
    ASSERT_EQ(capture(pack).status, 0);
    EXPECT_THAT(rows_of(read_class(std::array{workspace.root() / "class"})),
                ElementsAre("a: BZh9.py", "b: BZh9.py", "c: BZh9.py", "d: BZh9.py",
                            StartsWith("e: JE Cannot read e.tar.gz: it is damaged"),
                            StartsWith("f: JE Cannot read f.tar.gz: it is damaged")));
}

TEST(ClassReader, AStudentsLimitsCoverAllTheirArchivesAndLooseFiles) {
    const std::string crowd = zip_of(Files(3000, {"a.py", ""}));
    for (const std::string_view layout :
         {"mal_2_{0}_{0}.zip", "mal/{0}.zip", "week 3/mal/{0}.zip"}) {
        const std::string top(layout.starts_with("week") ? "week 3/" : "");
        const std::string ending = layout.starts_with("mal_") ? "_1_1_a.py" : "/a.py";
        Files files{{fmt::format("{}ada{}", top, ending), definition()},
                    {fmt::format("{}zed{}", top, ending), definition()}};
        for (int copy = 10; copy < 17; ++copy) {
            files.push_back({fmt::format(fmt::runtime(layout), copy), crowd});
        }
        EXPECT_THAT(rows_of(read_as_zip(files)),
                    ElementsAre("ada: a.py", HasSubstr("20000 files"), "zed: a.py"))
            << layout;
    }
    Files loose(65, {"mal/a.py", std::string(max_source_bytes, '#')});
    loose.push_back({"zed/a.py", definition()});
    EXPECT_THAT(rows_of(read_as_zip(loose)), ElementsAre(HasSubstr("64 MiB of code"), "zed: a.py"));
}

TEST(ClassReader, ADownloadInsideAFolderStillHasLimitsForEachStudent) {
    const Files download{{"ada_1_5_a.py", definition()},
                         {"mal_2_6_hw.zip", zip_of(Files(20'001, {"a.py", ""}))}};
    EXPECT_THAT(rows_of(read_as_folder({{"submissions.zip", zip_of(download)}})),
                ElementsAre("ada: a.py", HasSubstr("20000 files")));
}

TEST(ClassReader, TellsAGroupsNumberFromAUsersAndFromAFilesName) {
    const auto ids_in = [](std::initializer_list<const char*> names) {
        Files files;
        for (const char* name : names) {
            files.push_back({name, definition()});
        }
        std::vector<std::string> ids;
        for (const StudentWork& student : read_as_zip(files).students) {
            ids.push_back(student.attempts.back().student_id.value());
        }
        return ids;
    };
    EXPECT_THAT(ids_in({"team_1_103_5005_a.py", "team_2_LATE_104_5006_a.py", "team_3_105_text.html",
                        "x_2026_106_5007_a.py"}),
                ElementsAre("103", "104", "105", "106"));
    EXPECT_THAT(ids_in({"ada_7_5001_20261234_a.py", "bob_8_5002_a.py", "cy_9_5003_3_a.py",
                        "di_10_5004_text.html"}),
                ElementsAre("7", "8", "9", "10"));
}

TEST(ClassReader, FilesOfOneNameAreNamedAfterTheirFolders) {
    const Workspace workspace;
    const std::array paths{workspace.write("class/ada/src/a.py", definition()),
                           workspace.write("class/bob/src/A.py", definition()),
                           workspace.write("class/cy/b.py", definition()),
                           workspace.write("class/cy/c.py", definition())};
    EXPECT_THAT(rows_of(read_class(paths)),
                ElementsAre("ada: a.py", "bob: A.py", "cy/b: b.py", "cy/c: c.py"));
    EXPECT_THAT(rows_of(read_class(std::span(paths).last(3))),
                ElementsAre("A: A.py", "b: b.py", "c: c.py"));
}

TEST(ClassReader, HoldsNoMoreOfAHugeSourceThanShowsItTooLarge) {
    const Submission submission = one_student({{"a.py", std::string(3 * max_source_bytes, '#')}});
    EXPECT_EQ(std::get<Source>(submission.work).main.contents.size(), max_source_bytes + 1);
}

TEST(ClassReader, RefusesADownloadThatWasCutShort) {
    const Workspace workspace;
    const std::string zip = zip_of(Files{{"ada.py", definition()}, {"bob.py", definition()}});
    const auto path = workspace.write("class.zip", zip.substr(0, zip.find("bob.py") - 30));
    EXPECT_THAT([&] { read_class(std::array{path}); },
                ThrowsMessage<InputError>(HasSubstr("damaged")));
}

TEST(ClassReader, RefusesAClassOfNobody) {
    const auto read = [] { read_as_folder({{"notes.md", ""}}); };
    EXPECT_THAT(read, ThrowsMessage<InputError>(HasSubstr("nothing to grade in notes.md")));
}

}  // namespace
}  // namespace lookback::testing
