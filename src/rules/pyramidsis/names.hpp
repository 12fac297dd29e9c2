#pragma once

#include <string>
#include <string_view>

#include "rules/pyramidsis/state.hpp"

/// The protocol's words for Pyramidsis. Each `parse_` function throws RuleError on an unknown one.
namespace pyramides::pyramidsis {

std::string to_text(Card card);
std::string to_text(Ending ending);
std::string to_text(const Action& action);

Card parse_card(std::string_view word);
Ending parse_ending(std::string_view word);
Action parse_action(std::string_view text);
/// Turns on one word of `--variants`.
void add_variant(Options& options, std::string_view word);

}  // namespace pyramides::pyramidsis
