#include "judge/web/page_files.hpp"

#include <string>
#include <vector>

#include "judge/export/shipped.hpp"
#include "judge/support/crypto.hpp"
#include "judge/support/embedded.hpp"

namespace lookback {
const EmbeddedFiles& web_files();
}

namespace lookback::web {
namespace {

const EmbeddedFiles& page_files() {
    static const EmbeddedFiles files = [] {
        EmbeddedFiles all = web_files();
        all.insert(katex_files().begin(), katex_files().end());
        return all;
    }();
    return files;
}

std::string media_type_of(std::string_view name) {
    if (name.ends_with(".woff2")) {
        return "font/woff2";
    }
    if (name.ends_with(".svg")) {
        return "image/svg+xml";
    }
    const std::string ending(name.substr(name.rfind('.') + 1));
    return "text/" + (ending == "js" ? "javascript" : ending) + "; charset=utf-8";
}

// One tag for all the files, since they only ever change together.
const std::string& page_version() {
    static const std::string tag = [] {
        std::vector<std::string_view> contents;
        for (const auto& file : page_files()) {
            contents.push_back(file.second);
        }
        return '"' + digest(contents) + '"';
    }();
    return tag;
}

}  // namespace

Response page_file(const Request& request) {
    const auto file =
        page_files().find(request.path() == "/" ? "index.html" : request.path().substr(1));
    if (file == page_files().end()) {
        throw Refusal(Status::not_found, "There is no such page.");
    }
    Response response{.content_type = media_type_of(file->first)};
    // The page itself is never kept, since its address may hold a token.
    if (request.path() != "/") {
        response.headers = {{"Cache-Control", "private, no-cache"}, {"ETag", page_version()}};
        if (request.header("if-none-match").ends_with(page_version())) {
            response.status = Status::not_modified;
            return response;
        }
    }
    response.body = file->second;
    return response;
}

Response locked_page() {
    return {Status::unauthorized,
            media_type_of(".html"),
            std::string(web_files().at("locked.html")),
            {{"WWW-Authenticate", "Bearer"}}};
}

}  // namespace lookback::web
