#pragma once

#include "rules/pyramidsis/par.hpp"
#include "scenes/context.hpp"

/// The way into each scene. Their classes are private to their files.
namespace pyramides::scenes {

struct Outcome {
  std::vector<Seat> winners;
  /// Points, or cards held.
  std::vector<int> scores;
  /// In Ramsès, each seat's cards.
  std::vector<std::vector<ramses::Treasure>> hands;
  std::optional<pyramidsis::Par> par;
  int moves = 0;
  int hints = 0;
  /// For the review.
  std::variant<std::monostate, Match<ramses::Ramses>, Match<pyramidsis::Pyramidsis>> match;
  /// The results have been shown before.
  bool celebrated = false;
};

ScenePtr menu(Context& context);
/// These two are for the game of `context.plan`.
ScenePtr setup(Context& context);
ScenePtr new_table(Context& context);
ScenePtr results(Context& context, Outcome outcome);

ScenePtr player_dialog(Context& context, Seat seat);
ScenePtr name_dialog(Context& context, Seat seat);
ScenePtr pause_dialog(Context& context);
ScenePtr settings_dialog(Context& context);
/// Hides the table until `player` says that he is ready.
ScenePtr handover(Context& context, Player player, std::function<void()> on_ready);

}  // namespace pyramides::scenes
