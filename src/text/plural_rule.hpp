#pragma once

#include <string>
#include <string_view>

namespace pyramides::text {

/// The `plural=` expression of a gettext header: which form a language uses for a count.
class PluralRule {
 public:
  PluralRule() = default;
  /// Throws std::invalid_argument if the expression is malformed.
  explicit PluralRule(std::string_view expression);

  [[nodiscard]] int form(int count) const;

 private:
  std::string expression_ = "n!=1";
};

}  // namespace pyramides::text
