#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace pyramides {

/// The four computer characters, weakest first.
enum class Level : std::uint8_t { Apprentice, Scribe, Priest, Pharaoh };

inline constexpr std::array<std::string_view, 4> level_names{"apprentice", "scribe", "priest",
                                                             "pharaoh"};

inline std::string to_text(Level level) {
  return std::string{level_names.at(static_cast<int>(level))};
}

/// A computer player's strength runs from 0 to this. The levels are four marks on that dial.
inline constexpr int full_strength = 100;

constexpr int strength_of(Level level) { return 25 * (static_cast<int>(level) + 1); }

/// The character who plays at that strength: the last whose mark it reaches, or else the first.
constexpr Level level_at(int strength) {
  return static_cast<Level>(std::clamp(strength / 25 - 1, 0, static_cast<int>(Level::Pharaoh)));
}

/// Nothing unless the word starts as a number does. Throws RuleError if it is off the dial.
std::optional<int> strength_in(std::string_view word);

/// The word for a rival who follows a player's rating.
inline constexpr std::string_view my_match_name = "my-match";

}  // namespace pyramides
