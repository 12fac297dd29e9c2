#pragma once

#include <array>

#include "rules/pyramidsis/state.hpp"

namespace pyramides::pyramidsis {

/// What `free_places` lists, with no allocation.
class FreePlaces {
 public:
  explicit FreePlaces(const Table& table);

  [[nodiscard]] const Place* begin() const { return places_.data(); }
  [[nodiscard]] const Place* end() const { return begin() + count_; }
  [[nodiscard]] std::size_t size() const { return count_; }

 private:
  /// At most the two ends of a base of five, and the four places above it.
  std::array<Place, 6> places_;
  std::size_t count_ = 0;
};

}  // namespace pyramides::pyramidsis
