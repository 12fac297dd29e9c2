#pragma once

#include <cstdint>
#include <functional>
#include <utility>

namespace pyramides {

using Seed = std::uint32_t;
/// Gives 64 bits that nobody can foresee.
using Entropy = std::function<std::uint64_t()>;

/// SplitMix64 with our own shuffle. The standard distributions differ between libraries, and a
/// seed must give the same deal on every platform and in every release: never change this.
class Rng {
 public:
  /// The streams of one seed are independent of each other.
  explicit constexpr Rng(Seed seed = 0, std::uint32_t stream = 0)
      : state_{(std::uint64_t{stream} << 32U) | seed} {}

  /// Takes every number from `source`, which must outlive it. No search finds such a deal from a
  /// few of its cards.
  static Rng drawing_on(const Entropy& source) {
    Rng rng;
    rng.source_ = &source;
    return rng;
  }

  constexpr std::uint64_t next() {
    if (source_ != nullptr) return (*source_)();
    state_ += 0x9e3779b97f4a7c15U;
    std::uint64_t bits = state_;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  /// From 0 to bound - 1. The bias of the remainder is under 2^-32.
  constexpr int below(int bound) {
    return static_cast<int>(next() % static_cast<std::uint64_t>(bound));
  }

  template <class List>
  constexpr void shuffle(List& list) {
    for (int last = static_cast<int>(list.size()) - 1; last > 0; --last) {
      std::swap(list[last], list[below(last + 1)]);
    }
  }

  template <class List>
  constexpr auto pick(const List& list) {
    return list[below(static_cast<int>(list.size()))];
  }

  bool operator==(const Rng&) const = default;

 private:
  std::uint64_t state_;
  const Entropy* source_ = nullptr;
};

}  // namespace pyramides
