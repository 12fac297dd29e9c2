#pragma once

#include <string_view>
#include <vector>

#include "match/bot.hpp"

namespace pyramides::ai {

/// Every game's computer players. The question must be for the seat to act, in an unfinished game.
Bots bots();

template <Game G>
using Strategy = std::function<typename G::Action(const Question<G>&)>;

/// A level, a strength in digits or one of the game's baselines. Throws RuleError, listing the
/// names.
Strategy<ramses::Ramses> ramses_strategy(std::string_view name);
Strategy<grand::Grand> grand_strategy(std::string_view name);
Strategy<pyramidsis::Pyramidsis> pyramidsis_strategy(std::string_view name);

}  // namespace pyramides::ai
