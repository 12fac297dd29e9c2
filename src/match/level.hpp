#pragma once

#include <array>
#include <cstdint>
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

}  // namespace pyramides
