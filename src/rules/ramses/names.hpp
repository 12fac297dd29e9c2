#pragma once

#include <string>
#include <string_view>

#include "rules/ramses/action.hpp"

/// The protocol's words for Ramsès. Each `parse_` function throws RuleError on an unknown one.
namespace pyramides::ramses {

std::string to_text(Treasure treasure);
std::string to_text(Card card);
std::string to_text(Rules rules);
std::string to_text(Phase phase);
std::string to_text(Action action);

Treasure parse_treasure(std::string_view word);
Card parse_card(std::string_view word);
Rules parse_rules(std::string_view word);
Action parse_action(std::string_view text);

}  // namespace pyramides::ramses
