#pragma once

#include <array>
#include <optional>
#include <vector>

#include "match/games.hpp"
#include "referee/company.hpp"

namespace pyramides::household {

std::array<Player, most_seats> usual_players();

/// A game that is about to be played, and who sits where. Each game keeps its own options.
struct Plan {
  GameKind game = all_games.front();
  PerGame<OptionsOf> all_options;
  std::array<Player, most_seats> players = usual_players();
  // As in a Record.
  bool return_match = false;
  std::vector<int> first_leg;
  bool round_table = false;
  /// The deal that set-up was given, for the next game only.
  std::optional<Seed> deal_number;
  /// The youngest age for which set-up last chose the length of the games, and the rivals.
  std::optional<Age> fitted_to;
  /// The seat that set-up was told to start with, in place of the youngest.
  std::optional<Seat> starter;
  /// As in a Record. Set-up's own plan has none.
  std::optional<CupGame> cup;
  /// It is for several devices, so nobody sits round one screen.
  bool is_shared = false;

  template <Game G>
  [[nodiscard]] OptionsOf<G>& options() {
    return std::get<OptionsOf<G>>(all_options);
  }
  template <Game G>
  [[nodiscard]] const OptionsOf<G>& options() const {
    return std::get<OptionsOf<G>>(all_options);
  }

  /// The seats of the people at this device.
  [[nodiscard]] std::vector<Seat> people() const;
  [[nodiscard]] int seats() const;
  [[nodiscard]] int fewest_seats() const;
  [[nodiscard]] int seat_limit() const;

  /// Of the people whose age is known.
  [[nodiscard]] std::optional<Age> youngest_age() const;
  /// `starter`, or else the youngest person; seat 0 if nobody's age is known.
  [[nodiscard]] Seat first_seat() const;

  void let_start(Seat seat);
  /// Whoever was chosen to start still does.
  void swap_seats(Seat one, Seat other);
  /// Seat 0 then starts.
  void set_seats(int count);
  void remove_seat(Seat seat);
  void let_next_seat_start();
  /// A guest or a computer player who had that animal, or that colour, gets this seat's in
  /// exchange. A member keeps his face; if he had another seat, he changes places with its
  /// occupant.
  void sit(Seat seat, const Player& player);

  bool operator==(const Plan&) const = default;
};

/// For a shared table. A free seat has an absent guest.
Plan plan_of(const referee::Choice& choice, const std::vector<std::optional<Player>>& seats);
referee::Choice choice_of(const Plan& plan);

/// The plan that deals another game like that one.
Plan plan_of(const Record& record);

}  // namespace pyramides::household
