// C++ gets up to two attempts. The quick one is C++17 with a small precompiled header in place of
// the student's standard headers. If that fails, the file is compiled just as written, as C++20.
#include <fmt/format.h>

#include "judge/languages/cache.hpp"
#include "judge/languages/cpp_outline.hpp"
#include "judge/languages/native.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/text.hpp"

namespace lookback {
namespace {

constexpr std::string_view all_headers = "bits/stdc++.h";
constexpr std::string_view trailer_name = "<lookback>";

// Options that put `header` before the file, precompiled if the cache has room. The header's text
// is there too, so the outcome is the same without.
Compilation with_header(const BuildRequest& request, const Toolchain& gcc, const SourceFile& header,
                        const char* standard) {
    Compilation options{{header, own_file("adapter.hpp")}, {standard, "-O1"}};
    const auto precompile = [&] {
        Compilation compilation = options;
        compilation.arguments.insert(compilation.arguments.end(),
                                     {"-x", "c++-header", header.name});
        return run_gcc_on_own_code(gcc, compilation, request.containment);
    };
    const std::string key =
        digest({gcc.identity, standard, header.contents, options.files[1].contents});
    if (const auto precompiled = cache::find_or_make_file(key, precompile)) {
        options.linked = {header.name + ".gch", *precompiled};
    }
    options.arguments.insert(options.arguments.end(), {"-include", header.name});
    return options;
}

Compilation quick_options(const BuildRequest& request, const Toolchain& gcc, Form form) {
    Compilation options = with_header(request, gcc, own_file("prelude.hpp"), "-std=gnu++17");
    options.files.push_back({fmt::format("{}include/{}", own_folder, all_headers), ""});
    options.arguments.insert(options.arguments.end(), {"-I", own_folder + "include"});
    if (form == Form::function) {
        // As an option, the macro would make the compiler ignore the precompiled header.
        options.files.push_back({own_folder + "no_main.hpp", "#define main unused_main"});
        options.arguments.insert(options.arguments.end(), {"-include", options.files.back().name});
    }
    return options;
}

Compilation exact_options(const BuildRequest& request, const Toolchain& gcc) {
    if (contains(request.source.main.contents, all_headers)) {
        const SourceFile header{
            own_folder + "everything.hpp",
            fmt::format("#include <{}>\n#include \"adapter.hpp\"\n", all_headers)};
        return with_header(request, gcc, header, "-std=gnu++20");
    }
    const SourceFile adapter = own_file("adapter.hpp");
    return {{adapter}, {"-std=gnu++20", "-O1", "-include", adapter.name}};
}

std::size_t count_errors(const Compiled& compiled, std::string_view in_file = "") {
    return std::ranges::count_if(lines_of(compiled.errors), [&](std::string_view line) {
        return line.starts_with(in_file) && contains(line, "error");
    });
}

bool no_signature_fits(const BuildRequest& request, const Compiled& compiled) {
    return contains(compiled.errors, "no signature fits") &&
           count_errors(compiled, request.source.main.name) == 0;
}

Compiled compile_cpp(const BuildRequest& request, const Toolchain& gcc, Form form,
                     const SourceFile& main) {
    Compiled quick = compile_and_link(request, gcc, form, main, quick_options(request, gcc, form));
    if (quick.output || quick.exhausted || lacks_main(quick) || no_signature_fits(request, quick)) {
        return quick;
    }
    Compiled exact = compile_and_link(request, gcc, form, main, exact_options(request, gcc));
    // Whichever dialect the student had in mind gives the fewest errors.
    return !exact.output && !exact.exhausted && count_errors(quick) < count_errors(exact)
               ? std::move(quick)
               : std::move(exact);
}

SourceFile with_trailer(SourceFile main, const std::set<std::string>& callees) {
    main.contents += fmt::format("\n\n#line 1 \"{}\"\nLOOKBACK_EXPORT(LOOKBACK_CANDIDATE({}))\n",
                                 trailer_name, fmt::join(callees, "), LOOKBACK_CANDIDATE("));
    return main;
}

std::set<std::string> find_callees(const Source& source) {
    std::set<std::string> callees = outline_cpp(source.main.contents).callees;
    for (const SourceFile& helper : source.helpers) {
        if (contains(source.main.contents, fs::path(helper.name).filename().string() + '"')) {
            callees.merge(outline_cpp(helper.contents).callees);
        }
    }
    return callees;
}

std::string without_adapter(std::string_view errors) {
    const std::string renamed = replaced(errors, "function lookback_call", "in the function");
    std::string kept;
    for (const std::string_view line : lines_of(renamed)) {
        if (!contains(ascii_lowercase(std::string(line)), "lookback")) {
            kept.append(line).push_back('\n');
        }
    }
    return kept;
}

std::string why_no_function(const Source& source) {
    if (find_callees(source).empty()) {
        return std::string(no_function);
    }
    return "the function cannot be called as it is declared (it must be public, take a "
           "vector<double> and a vector<vector<double>>, and return a vector<double>)";
}

NativeBuild compile_either_form(const BuildRequest& request, const Toolchain& gcc) {
    SourceFile main = request.source.main;
    if (main.contents.starts_with("#!")) {
        main.contents.replace(0, 2, "//");
    }
    const std::set<std::string> callees = find_callees(request.source);
    Compiled function;
    if (!callees.empty()) {
        function = compile_cpp(request, gcc, Form::function, with_trailer(main, callees));
        // Errors in the trailer are a wrong signature or an open brace: the file alone tells which.
        const bool in_trailer = contains(function.errors, trailer_name);
        function.errors = without_adapter(function.errors);
        if (!in_trailer) {
            return {Form::function, std::move(function)};
        }
    }
    Compiled program = compile_cpp(request, gcc, Form::program, main);
    if (lacks_main(program)) {
        // A template's body is only checked once the trailer calls it.
        program.errors = count_errors(function, main.name) > 0
                             ? function.errors
                             : why_no_function(request.source) + ", and there is no main";
    }
    return {Form::program, std::move(program)};
}

}  // namespace

Built build_cpp(const BuildRequest& request) {
    return build_native(request, why_no_function(request.source),
                        [&](const Toolchain& gcc) { return compile_either_form(request, gcc); });
}

}  // namespace lookback
