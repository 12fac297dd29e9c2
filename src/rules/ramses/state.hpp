#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "rules/rng.hpp"
#include "rules/seat.hpp"

namespace pyramides::ramses {

enum class Treasure : std::uint8_t { Mask, Cat, Hippo, Crocodile, Boat, Vase, Lotus, Ankh };

inline constexpr std::array all_treasures{Treasure::Mask,      Treasure::Cat,  Treasure::Hippo,
                                          Treasure::Crocodile, Treasure::Boat, Treasure::Vase,
                                          Treasure::Lotus,     Treasure::Ankh};

/// The treasure cards come first, in the order of Treasure.
enum class Card : std::uint8_t {
  Mask,
  Cat,
  Hippo,
  Crocodile,
  Boat,
  Vase,
  Lotus,
  Ankh,
  Duel,
  Scorpion,
  Mummy
};

constexpr bool is_treasure(Card card) { return card < Card::Duel; }
constexpr Card card_of(Treasure treasure) { return static_cast<Card>(treasure); }
constexpr Treasure treasure_on(Card card) { return static_cast<Treasure>(card); }

/// 0 to 8, in reading order.
using Cell = int;
inline constexpr int board_side = 3;
inline constexpr int cell_count = board_side * board_side;
inline constexpr Cell centre = 4;

constexpr int row_of(Cell cell) { return cell / board_side; }
constexpr int column_of(Cell cell) { return cell % board_side; }

using Board = std::array<std::optional<Treasure>, cell_count>;

enum class Rules : std::uint8_t { Junior, Classic, Together };

inline constexpr int min_players = 2;
inline constexpr int max_players = 4;
// Together, which one can also play alone.
inline constexpr int largest_shared_target = 8;
inline constexpr int longest_day = 24;

struct Options {
  Rules rules = Rules::Junior;
  int players = 2;
  /// Cards needed to win. Without it, `usual_target`.
  std::optional<int> target;
  Seat first = 0;
  /// One player fetches the top cards of the pile, as in the expedition.
  bool errand = false;
  /// Together, the misses that end the day. Without it, `longest_day`.
  std::optional<int> daylight;

  bool operator==(const Options&) const = default;
};

struct Deal {
  Board board;
  /// Top first.
  std::vector<Card> pile;
  /// Decides the mixing after each scorpion.
  Seed seed = 0;
  /// With `seed` alone, two mixed boards would give the third away.
  std::uint32_t stream = 1;

  bool operator==(const Deal&) const = default;
};

enum class Phase : std::uint8_t {
  Draw,
  Search,
  Scarab,
  Stake,
  Duel,
  Announce,
  Scorpion,
  Give,
  Mummy,
  Rob,
  Over
};

/// A card at stake in a duel. Unless it is borrowed, it is still in its owner's hand.
struct Stake {
  Seat seat = 0;
  Treasure treasure{};
  bool borrowed = false;

  bool operator==(const Stake&) const = default;
};

/// What lies open on the table. It is the same for every seat, and names pyramids by cell only:
/// a lasting identity would give the memory away.
struct View {
  Rules rules = Rules::Junior;
  int target = 0;
  Phase phase = Phase::Draw;
  /// The seat that must act.
  Seat turn = 0;
  /// The seat whose turn it is: during an action card, its drawer.
  Seat owner = 0;
  Cell gap = centre;
  /// The treasures whose pyramid is off.
  Board uncovered{};
  int pile_size = 0;
  std::optional<Treasure> sought;
  std::optional<Card> action_card;
  /// The drawer's first.
  std::vector<Stake> stakes;
  /// The treasure that the scorpion guards, or that the mummy claims.
  std::optional<Treasure> named;
  std::vector<std::vector<Treasure>> hands;
  std::vector<bool> scarabs;
  std::vector<Card> discards;
  /// Empty after a sunset too.
  std::vector<Seat> winners;
  /// Together: the misses that are left, and everybody's cards in the order of their finding.
  std::optional<int> daylight;
  std::vector<Treasure> found;

  [[nodiscard]] bool over() const { return phase == Phase::Over; }
  [[nodiscard]] int players() const { return static_cast<int>(hands.size()); }
  bool operator==(const View&) const = default;
};

struct State {
  View open;
  Board board;
  /// Top first.
  std::vector<Card> pile;
  Rng mixer;

  bool operator==(const State&) const = default;
};

}  // namespace pyramides::ramses
