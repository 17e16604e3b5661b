// A registrar edits a class at random, and the teacher saves each state as a roster. The test knows
// who everybody really is. Whatever roster is taken, work stays with its owner, and whoever can no
// longer reach theirs is named.

#include <fmt/core.h>
#include <gmock/gmock.h>

#include <map>
#include <random>

#include "judge/support/encoding.hpp"
#include "judge/support/errors.hpp"
#include "judge/support/text.hpp"
#include "tests/classroom/enrolment.hpp"

namespace lookback::testing {
namespace {

struct RealStudent {
    std::size_t serial;  // who they are; each of their identifiers is made from it
    std::string first_name;
    std::string last_name;
};

class Registrar {
public:
    explicit Registrar(unsigned seed) : random_(seed) {
        for (std::size_t count = 4 + below(12); count > 0; --count) {
            enrol();
        }
    }

    const std::vector<RealStudent>& students() const { return students_; }

    // One kind of change at a time, though to several students.
    void edit() {
        const std::size_t kind = below(6);
        for (std::size_t count = 1 + below(2); count > 0; --count) {
            RealStudent& somebody = students_[below(students_.size())];
            if (kind == 0) {
                std::swap(somebody, students_[below(students_.size())]);
            } else if (kind == 1) {
                somebody.last_name = fmt::format("Married{}", ++serial_);
            } else if (kind == 2) {
                enrol();
            } else if (kind == 3) {
                const RealStudent namesake{++serial_, somebody.first_name, somebody.last_name};
                students_.insert(students_.begin() + place(), namesake);
            } else if (kind == 4 && students_.size() > 2) {
                students_.erase(students_.begin() + place());
            } else if (kind == 5) {
                columns_[below(columns_.size())] ^= true;
            }
        }
    }

    // As a spreadsheet might save it this time.
    std::string roster() {
        const char delimiter = ",;\t"[below(3)];
        const std::string ending = below(2) == 0 ? "\n" : "\r\n";
        const bool last_name_first = below(2) == 0;
        const std::size_t number_style = below(3);
        const bool capitals = below(2) == 0;
        const auto line = [&](const std::string& name, const std::array<std::string, 3>& ids) {
            std::string text = fmt::format("\"{}\"", name);
            for (std::size_t column = 0; column < ids.size(); ++column) {
                text += columns_[column] ? delimiter + ids[column] : "";
            }
            return text + ending;
        };
        std::string text = line("Name", {"Student number", "Username", "Email address"});
        for (const auto& [serial, first, last] : students_) {
            text += line(last_name_first ? fmt::format("{}, {}", last, first)
                                         : fmt::format("{} {}", first, last),
                         {number_style == 0   ? fmt::format("{:06}", serial)
                          : number_style == 1 ? fmt::format("{}.0", serial)
                                              : std::to_string(serial),
                          fmt::format("{}{}", capitals ? "USER" : "user", serial),
                          fmt::format("s{}@u.example", serial)});
        }
        return encode_text_like(text, std::array{"", "\xEF\xBB\xBF", "\xFF\xFE"}[below(3)]);
    }

    bool has_identifiers() const { return columns_ != std::array<bool, 3>{}; }

private:
    std::size_t below(std::size_t bound) { return random_() % bound; }
    std::ptrdiff_t place() { return static_cast<std::ptrdiff_t>(below(students_.size())); }

    void enrol() {
        ++serial_;
        students_.push_back({serial_, std::array{"Ann", "Wei", "José"}[below(3)],
                             fmt::format("Family{}", serial_)});
    }

    std::mt19937 random_;
    std::size_t serial_ = 100;
    std::vector<RealStudent> students_;
    std::array<bool, 3> columns_{true, false, below(2) == 0};
};

TEST(RosterEdits, WorkNeverChangesItsOwnerOrVanishesWithoutAWord) {
    int taken = 0;
    int refused = 0;
    for (unsigned seed = 1; seed <= 150; ++seed) {
        Registrar registrar(seed);
        Enrolments known;
        std::map<std::size_t, RealStudent> owners;  // of each known student's work and link
        for (int step = 0; step < 10; ++step) {
            Registrar edited = registrar;
            edited.edit();
            const std::string roster = edited.roster();
            SCOPED_TRACE(fmt::format("seed {}, step {}:\n{}", seed, step, decode_text(roster)));
            const std::vector<KnownStudent> before = known.students;
            std::string notes;
            try {
                for (const std::string& note : known.take(roster).notes) {
                    notes += note + "\n";
                }
            } catch (const InputError& refusal) {
                // The teacher is told, and nothing has changed.
                ASSERT_THAT(refusal.what(),
                            ::testing::ContainsRegex("on line [0-9]|another class"));
                ++refused;
                break;
            }
            ++taken;
            registrar = edited;
            for (std::size_t row = 0; row < registrar.students().size(); ++row) {
                const RealStudent& student = registrar.students()[row];
                const std::size_t person = known.people_of_rows[row];
                // Without identifiers a row is only a name, and namesakes hold on to their links.
                const bool only_a_name =
                    !registrar.has_identifiers() && known.students[person].identifiers.empty();
                if (const auto owner = owners.find(person); owner != owners.end() && only_a_name) {
                    ASSERT_EQ(owner->second.last_name, student.last_name);
                } else if (owner != owners.end()) {
                    ASSERT_EQ(owner->second.serial, student.serial) << "row " << row;
                }
                owners[person] = student;
                known.students[person].has_work = true;
            }
            for (std::size_t person = 0; person < before.size(); ++person) {
                if (before[person].enrolled && !known.students[person].enrolled) {
                    ASSERT_TRUE(contains(
                        notes,
                        name_and_id(before[person].name, before[person].id) + ", who has work"));
                }
            }
        }
    }
    // Refusing everything would pass the checks above.
    EXPECT_GT(taken, 20 * refused);
    EXPECT_GT(refused, 0);
}

}  // namespace
}  // namespace lookback::testing
