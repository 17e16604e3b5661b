// Compiling C and C++ with GCC. A GccJob says what to compile, and gcc_command.hpp turns it into
// one command. This file tries as many commands as it takes: in each dialect, alone and with
// helpers.
#pragma once

#include <string>
#include <vector>

#include "judge/languages/definition.hpp"
#include "judge/languages/gcc/cpp_headers.hpp"
#include "judge/languages/gcc/cpp_outline.hpp"
#include "judge/languages/gcc/gcc_result.hpp"

namespace lookback {

// One way to compile a file.
struct Dialect {
    std::vector<std::string> options;  // the standard and the optimisation
    Headers supplied;                  // put before the file; none if it is compiled as written
    bool supplies_namespace = false;   // `using namespace std;`
};

struct GccJob {
    // What starts the executable: the file's own main, driver/function_driver.cpp or
    // driver/kernel_driver.c.
    enum class Entry { program, function, kernel };

    Toolchain gcc;
    Source source;
    BuildSettings settings;
    CppOutline outline;  // of the main file
    Dialect dialect;     // at first, the one that takes the file as written
    Entry entry = Entry::program;
    std::string trailer;          // code that follows the file, for a driver to call
    bool checked = false;         // with run-time checks, and not optimised
    bool reads_infinity = false;  // see driver/infinite_input.hpp

    // Throws NotInstalled.
    GccJob(Source source, BuildSettings settings);

    bool is_c() const { return source.language == Language::c; }
    bool has_address_sanitizer() const;
    // Whether it is built with line numbers and driver/crash_report.h.
    bool reports_crashes() const {
        return checked || entry == Entry::kernel || has_address_sanitizer();
    }
};

// gcc for C, and g++ for C++. Throws NotInstalled.
Toolchain find_gcc(Language language);

// In the job's own dialect. Throws JudgeFault if the machine, and not the source, made it fail.
GccResult compile_and_link(const GccJob& job);

// Tries each dialect until one compiles the file, and leaves that one in `job`. If none does, it
// leaves the one whose errors are the most to the point.
GccResult compile_in_first_dialect(GccJob& job);

// The errors of a failed job. They are the student's only if the toolchain builds a right file, so
// this throws JudgeFault if it does not.
std::string errors_for_student(const GccJob& job, const GccResult& result);

// The spellings of the signature's function for the compiler to try when the outline has missed it,
// as it does if a macro defines it.
std::vector<std::string> names_to_try(const GccJob& job, const Signature& signature);

// Whether the job's system headers declare this name, so that a call to it may not reach the
// student's own code.
bool is_library_name(const GccJob& job, const std::string& name);

// Whether one of the student's files gives a function of this name a body.
bool defines_function(const Source& source, const std::string& name);

}  // namespace lookback
