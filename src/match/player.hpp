#pragma once

#include <optional>
#include <vector>

#include "match/level.hpp"
#include "rules/seat.hpp"

namespace pyramides {

enum class Animal : std::uint8_t {
  Camel,
  Fennec,
  Ibis,
  Monkey,
  Lion,
  Frog,
  Gazelle,
  Owl,
  Elephant,
  Giraffe,
  Donkey,
  Leopard
};
enum class SeatColour : std::uint8_t { Red, Blue, Green, Purple, Orange, Pink };

/// How many animals everybody has from the start, and how many colours there are.
inline constexpr int looks = 6;
inline constexpr std::array<std::string_view, looks> animal_names{"camel",  "fennec", "ibis",
                                                                  "monkey", "lion",   "frog"};
/// With those that stars open.
inline constexpr std::array<std::string_view, 12> all_animal_names{
    "camel",   "fennec", "ibis",     "monkey",  "lion",   "frog",
    "gazelle", "owl",    "elephant", "giraffe", "donkey", "leopard"};
constexpr bool is_gift(Animal animal) { return static_cast<int>(animal) >= looks; }
inline constexpr std::array<std::string_view, looks> colour_names{"red",    "blue",   "green",
                                                                  "purple", "orange", "pink"};

inline std::string to_text(Animal animal) {
  return std::string{all_animal_names.at(static_cast<int>(animal))};
}
inline std::string to_text(SeatColour colour) {
  return std::string{colour_names.at(static_cast<int>(colour))};
}

enum class Age : std::uint8_t { Little, Child, GrownUp };

inline constexpr std::array all_ages{Age::Little, Age::Child, Age::GrownUp};
inline constexpr std::array<std::string_view, 3> age_names{"little", "child", "grown-up"};

inline std::string to_text(Age age) { return std::string{age_names.at(static_cast<int>(age))}; }

/// In letters.
inline constexpr int longest_name = 12;
inline constexpr int most_glimpses = 3;

/// What evens out a game of Ramsès between ages.
struct Helps {
  /// A tapped pyramid travels to the centre.
  bool guided = false;
  /// At every reveal of the game.
  bool long_look = false;
  /// So many of the last treasures shown stay faintly on their pyramids, on this seat's turns.
  int glimpses = 0;

  bool operator==(const Helps&) const = default;
};

/// Where a seat's player is, as one device sees it.
enum class Presence : std::uint8_t {
  Here,
  /// At another device.
  Away,
  /// That device is not connected.
  Absent,
};

struct Player {
  Animal animal{};
  SeatColour colour{};
  /// Without one, the player is a guest, and goes by the name of the animal.
  std::string name;
  /// A computer player has its character's face and name.
  std::optional<Level> bot;
  Helps helps;
  /// A member's, which outlasts his name. Guests and computer players have none.
  std::string id;
  /// From 1, among the computer players of one level at a table; 0 if there is no other. It is not
  /// stored: `told_apart` works it out.
  int twin = 0;
  /// Nothing until it has been chosen.
  std::optional<Age> age;
  /// He travels by the expedition's path for little ones.
  bool little_path = false;
  /// A computer player's, where it is not its level's own. `with_strength` sets both.
  std::optional<int> strength;
  /// Before each match, this computer player is set to the ratings of the people at the table.
  bool is_my_match = false;
  /// It is not stored.
  Presence presence = Presence::Here;

  /// A person, at this device.
  [[nodiscard]] bool is_here() const { return !bot && presence == Presence::Here; }

  bool operator==(const Player&) const = default;
};

/// Of a computer player.
inline int strength_of(const Player& player) {
  return player.strength.value_or(strength_of(player.bot.value()));
}

inline Player with_strength(Player player, int strength) {
  player.bot = level_at(strength);
  player.strength = strength == strength_of(*player.bot) ? std::nullopt : std::optional{strength};
  return player;
}

inline Player as_person(Player player) {
  player.bot.reset();
  player.strength.reset();
  player.is_my_match = false;
  return player;
}

inline std::vector<Player> told_apart(std::vector<Player> seats) {
  for (Player& player : seats) {
    int alike = 0;
    for (const Player& other : seats) {
      if (player.bot && other.bot == player.bot) ++alike;
      if (&other == &player) player.twin = alike;
    }
    if (alike < 2) player.twin = 0;
  }
  return seats;
}

inline Player usual_player(Seat seat) {
  return {static_cast<Animal>(seat % looks), static_cast<SeatColour>(seat % looks)};
}

}  // namespace pyramides
