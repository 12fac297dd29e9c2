#pragma once

#include <array>

#include "match/record.hpp"
#include "scenes/player.hpp"

namespace pyramides::scenes {

/// The game that is about to be played, and who sits where. Each game keeps its own options.
struct Plan {
  GameKind game = GameKind::Ramses;
  ramses::Options ramses;
  pyramidsis::Options pyramidsis;
  grand::Options grand;
  std::array<Player, grand::max_players> players{usual_player(0), usual_player(1), usual_player(2),
                                                 usual_player(3), usual_player(4)};

  // As in a Record.
  bool return_match = false;
  std::vector<int> first_leg;
  bool round_table = false;

  /// The seats that are not computer players.
  [[nodiscard]] std::vector<Seat> people() const;
  [[nodiscard]] bool is_ramses() const { return game == GameKind::Ramses; }
  [[nodiscard]] int seats() const {
    return std::array{ramses.players, pyramidsis.players, grand.players}.at(static_cast<int>(game));
  }
  [[nodiscard]] int fewest_seats() const { return is_ramses() ? ramses::min_players : 1; }
  [[nodiscard]] int most_seats() const {
    return std::array{ramses::max_players, pyramidsis::max_players, grand::max_players}.at(
        static_cast<int>(game));
  }

  /// Seat 0 then starts, and a target that has become too large comes down.
  void set_seats(int count);
  void remove_seat(Seat seat);
  void let_next_seat_start();

  /// Whoever had that animal, or that colour, gets this seat's in exchange. A member of the family
  /// who had another seat changes places with its occupant.
  void sit(Seat seat, const Player& player);

  [[nodiscard]] Record deal(Seed seed) const;

  bool operator==(const Plan&) const = default;
};

/// The plan that deals another game like that one.
Plan plan_of(const Record& record);

std::string title_of(GameKind game);

}  // namespace pyramides::scenes
