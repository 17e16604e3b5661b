#include "judge/store/connection.hpp"

namespace lookback {
namespace {

template <typename Value>
const Value& cell_as(const SqlRow& row, std::size_t column) {
    if (const auto* value = std::get_if<Value>(&row.cells.at(column))) {
        return *value;
    }
    throw DamagedData("the database is damaged: a value has the wrong type");
}

}  // namespace

std::int64_t SqlRow::integer(std::size_t column) const {
    return cell_as<std::int64_t>(*this, column);
}

std::optional<std::int64_t> SqlRow::integer_or_null(std::size_t column) const {
    return is_null(column) ? std::nullopt : std::optional(integer(column));
}

const std::string& SqlRow::text(std::size_t column) const {
    return cell_as<std::string>(*this, column);
}

std::optional<std::string> SqlRow::text_or_null(std::size_t column) const {
    return is_null(column) ? std::nullopt : std::optional(text(column));
}

}  // namespace lookback
