#pragma once

#include <string>
#include <vector>

#include "household/history.hpp"

namespace pyramides::household {

/// A few games between the same players, as far as the history has them.
struct Cup {
  std::string id;
  int games = 0;
  /// In their order. There is at least one.
  std::vector<Entry> played;

  [[nodiscard]] int seats() const { return static_cast<int>(played[0].result.lines.size()); }
  [[nodiscard]] bool is_over() const { return static_cast<int>(played.size()) == games; }
  /// One for playing, two more for each player behind him, and one for each who is level.
  [[nodiscard]] int points(int game, Seat seat) const;
  [[nodiscard]] int total(Seat seat) const;
  /// From 1. Equal totals share one.
  [[nodiscard]] int place(Seat seat) const;
  /// The best placed first.
  [[nodiscard]] std::vector<Seat> ranking() const;
};

/// The last played last.
std::vector<Cup> cups_in(const History& history);

}  // namespace pyramides::household
