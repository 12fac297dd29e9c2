#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scenes/parts/mascot.hpp"

namespace pyramides::scenes {

/// When a computer player has something to say. Each is plain to the whole table.
enum class Occasion : std::uint8_t { Greeting, Praise, Slip, Success, Victory, Defeat };

/// Marked `translatable`.
std::span<const std::string_view> lines_of(Level character, Occasion occasion);

/// What the computer players of one table say. Each match of an evening has lines of its own,
/// which follow from the history, and so a reload repeats none. When they run out, they are quiet.
class Banter {
 public:
  Banter(Context& context, const Plan& plan, bool is_allowed);

  /// For a game from its start. One that is resumed has had its lines, but for the last.
  std::optional<Speech> greet();
  /// After a turn in which that seat has done well, or badly.
  std::optional<Speech> comment(Seat seat, bool went_well);
  std::optional<Speech> take_leave(const std::vector<Seat>& winners);

 private:
  /// How much a character has played this evening, before this table.
  struct Evening {
    int matches = 0;
    int wins = 0;
  };

  [[nodiscard]] std::optional<int> number_of_line(Level character, Occasion occasion) const;
  std::optional<Speech> say(Seat seat, Occasion occasion);
  /// By the first who has a line.
  std::optional<Speech> anybody_says(Occasion occasion);

  Context& context_;
  const Plan& plan_;
  bool is_allowed_;
  bool has_greeted_ = false;
  /// By Level.
  std::array<Evening, level_names.size()> evenings_{};
};

}  // namespace pyramides::scenes
