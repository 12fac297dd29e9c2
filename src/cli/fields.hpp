#pragma once

#include <cstdint>
#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace pyramides::cli {

using Json = nlohmann::ordered_json;

class RequestError : public std::invalid_argument {
 public:
  using std::invalid_argument::invalid_argument;
};

/// The fields of one JSON object, read by type. Every failure is a RequestError naming the field.
class Fields {
 public:
  Fields(const Json& object, std::string_view what);

  void allow_only(std::initializer_list<std::string_view> names) const;

  [[nodiscard]] bool has(const std::string& name) const { return object_.contains(name); }
  [[nodiscard]] const Json& get(const std::string& name) const;
  [[nodiscard]] std::string text(const std::string& name) const;
  [[nodiscard]] bool flag(const std::string& name) const;
  [[nodiscard]] std::optional<int> number(const std::string& name) const;
  [[nodiscard]] std::uint32_t seed() const;

 private:
  const Json& object_;
};

std::string as_text(const Json& value, std::string_view what);
const Json& as_list(const Json& value, std::string_view what);

/// A list of names, each read by `parse`.
template <class Parse>
auto parse_each(const Json& value, const std::string& what, Parse parse) {
  std::vector<decltype(parse(""))> items;
  for (const Json& item : as_list(value, what)) {
    items.push_back(parse(as_text(item, "each card of " + what)));
  }
  return items;
}

/// A game's value by its protocol name; null for an empty optional; a list for a list.
template <class Value>
Json names(const Value& value) {
  if constexpr (requires { value.has_value(); }) {
    return value ? names(*value) : Json{};
  } else if constexpr (requires { value.begin(); }) {
    Json list = Json::array();
    for (const auto& item : value) list.push_back(names(item));
    return list;
  } else {
    return to_text(value);
  }
}

}  // namespace pyramides::cli
