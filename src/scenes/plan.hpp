#pragma once

#include <array>

#include "rules/pyramidsis/state.hpp"
#include "rules/ramses/state.hpp"
#include "scenes/player.hpp"

namespace pyramides::scenes {

enum class GameKind : std::uint8_t { Ramses, Pyramidsis };

/// The game that is about to be played, and who sits where. Both games keep their own options.
struct Plan {
  GameKind game = GameKind::Ramses;
  ramses::Options ramses;
  pyramidsis::Options pyramidsis;
  std::array<Player, ramses::max_players> players{{{Animal::Camel, SeatColour::Red},
                                                   {Animal::Fennec, SeatColour::Blue},
                                                   {Animal::Ibis, SeatColour::Green},
                                                   {Animal::Monkey, SeatColour::Purple}}};

  /// Two games of Pyramidsis, each player starting one, with the scores added.
  bool return_match = false;
  /// The scores of the first of those games, once it is played.
  std::vector<int> first_leg;

  /// The seats that are not computer players.
  [[nodiscard]] std::vector<Seat> people() const;
  [[nodiscard]] bool is_ramses() const { return game == GameKind::Ramses; }
  [[nodiscard]] int seats() const { return is_ramses() ? ramses.players : pyramidsis.players; }
  [[nodiscard]] int fewest_seats() const { return is_ramses() ? ramses::min_players : 1; }
  [[nodiscard]] int most_seats() const {
    return is_ramses() ? ramses::max_players : pyramidsis::max_players;
  }

  /// Seat 0 then starts, and a target that has become too large comes down.
  void set_seats(int count);
  void remove_seat(Seat seat);
  void let_next_seat_start();

  /// Whoever had that animal, or that colour, gets this seat's in exchange.
  void give(Seat seat, Animal animal);
  void give(Seat seat, SeatColour colour);

  bool operator==(const Plan&) const = default;
};

}  // namespace pyramides::scenes
