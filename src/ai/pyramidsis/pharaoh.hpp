#pragma once

#include "match/bot.hpp"

namespace pyramides::ai {

/// Once the pile is empty every card can be deduced, and the move is exact. Before that, the
/// likeliest moves are weighed over deals that fit what the seat has seen.
ThoughtPtr<pyramidsis::Pyramidsis> search_deals(const Question<pyramidsis::Pyramidsis>& question);

}  // namespace pyramides::ai
