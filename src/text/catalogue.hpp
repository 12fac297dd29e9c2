#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "text/plural_rule.hpp"

namespace pyramides::text {

/// The translations of one language, by English message. English itself is the empty catalogue.
struct Catalogue {
  /// One form, or one for each plural.
  std::map<std::string, std::vector<std::string>, std::less<>> messages;
  PluralRule plural;
};

/// Reads a gettext `.po` file in UTF-8. As in gettext, fuzzy and empty entries do not count.
/// Throws std::invalid_argument, naming the line.
Catalogue parse_po(std::string_view file);

}  // namespace pyramides::text
