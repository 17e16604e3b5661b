#include <fmt/core.h>

#include "judge/report/csv.hpp"
#include "judge/standings/enrolment.hpp"
#include "judge/web/api.hpp"

namespace lookback::web {
namespace {

std::string address_of(const Call& call, const Link& link) {
    return fmt::format("{}/?token={}", call.served.origins.for_links(call.request), link.token);
}

Response link_response(const Call& call, const std::optional<Link>& link) {
    if (!link) {
        refuse_unknown_person();
    }
    return json_response({{"link", address_of(call, *link)}});
}

}  // namespace

Response get_link(const Call& call) {
    return link_response(call, call.store.people().student_link(call.id));
}

Response replace_link(const Call& call) {
    return link_response(call, call.store.people().replace_link(find_person(call).id));
}

Response download_links(const Call& call) {
    std::vector<std::vector<std::string>> rows{{"student", "student_id", "link", "email"}};
    bool has_emails = false;
    for (const Link& link : call.store.people().student_links()) {
        rows.push_back({link.person.name, link.person.course_id.value_or(""),
                        address_of(call, link), email_of(link.person)});
        has_emails = has_emails || !rows.back().back().empty();
    }
    if (!has_emails) {
        std::ranges::for_each(rows, [](auto& row) { row.pop_back(); });
    }
    return attachment("links.csv", "text/csv; charset=utf-8", csv_table(rows));
}

}  // namespace lookback::web
