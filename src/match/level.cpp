#include "match/level.hpp"

#include "rules/notation.hpp"

namespace pyramides {

std::optional<int> strength_in(std::string_view word) {
  if (word.find_first_of("-0123456789") != 0) return std::nullopt;
  const int strength = notation::whole_number(word, "a strength");
  notation::require_between(strength, 0, full_strength, "a strength");
  return strength;
}

}  // namespace pyramides
