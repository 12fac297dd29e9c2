#pragma once

#include <string>
#include <vector>

#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

/// A game in one row of a list: what, who and when.
struct Standing {
  GameKind game{};
  Quest quest;
  /// Such as "Second game". It may be empty.
  std::string remark;
  Day day = 0;
  std::vector<Player> seats;
  std::vector<int> scores;
  /// Those who wear a crown.
  std::vector<Seat> winners;
  /// Of a finished stop or daily puzzle.
  std::optional<int> stars;
};

/// "Cup, game 2 of 3".
std::string title_of(const CupGame& game, const text::Translator& tr);

Standing standing_of(const household::GameSummary& game, const text::Translator& tr);

std::string words_of(const Standing& standing, const Context& context);
/// The game's picture, and each face with its score, for those who cannot read.
void draw_standing(Page& page, const Standing& standing, Rect room, const Context& context);

}  // namespace pyramides::scenes
