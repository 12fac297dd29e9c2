#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "room/desk.hpp"

namespace pyramides::room {

/// A game of any kind under its referee, in words. A *step* is what one revision did: a gesture's
/// actions with commas between, or one of these two.
inline constexpr std::string_view undo_step = "undo";
inline constexpr std::string_view deal_step = "deal";

class Bout {
 public:
  static std::unique_ptr<Bout> of(const AnyMatch& dealt);
  virtual ~Bout() = default;

  /// Plays a gesture of one of those seats or, without actions, undoes one. Gives the step, or
  /// throws a Refusal.
  virtual std::string play(const std::vector<Seat>& seats,
                           const std::vector<std::string>& actions) = 0;
  /// Takes a step again, for whoever must act.
  void repeat(std::string_view step);

  /// Nothing once the game is over.
  [[nodiscard]] virtual std::optional<Seat> turn() const = 0;
  /// As `wire::most_actions` counts them.
  [[nodiscard]] virtual int actions() const = 0;
  /// The fields of the last step's update for a device with those seats, each after a comma.
  [[nodiscard]] virtual std::string fields_for(const std::vector<Seat>& seats) const = 0;
  /// Lets go of what only the last step's updates needed.
  virtual void tidy() = 0;
  /// For the seat that must act. It shares nothing with this game.
  [[nodiscard]] virtual Slice think(const Bots& bots, const Player& computer, Seed seed) const = 0;
  /// It holds every secret.
  [[nodiscard]] virtual AnyMatch match() const = 0;
};

}  // namespace pyramides::room
