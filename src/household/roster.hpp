#pragma once

#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "household/sources.hpp"
#include "match/family.hpp"

namespace pyramides::household {

/// The figures that one device kept for one person in format version 1, which had no history.
struct Totals {
  /// The same wherever that file is read, so that they are never added twice.
  std::string id;
  std::shared_ptr<const Profile> figures;

  bool operator==(const Totals& other) const { return id == other.id; }
};

struct Member {
  /// With his id.
  Player player;
  /// When his name, his face or his helps last changed. In a merge, the later change wins.
  Time changed = 0;
  /// His ids on other devices.
  std::set<std::string> aliases;
  /// The ids under which he played as a guest.
  std::set<std::string> as_guest;
  std::vector<Totals> earlier;

  [[nodiscard]] bool has_id(const std::string& id) const {
    return id == player.id || aliases.contains(id);
  }
  /// Results under that id are his.
  [[nodiscard]] bool owns(const std::string& id) const {
    return has_id(id) || as_guest.contains(id);
  }
  /// They share an id.
  [[nodiscard]] bool is(const Member& other) const;

  bool operator==(const Member&) const = default;
};

/// A guest who plays without other people gets such an id, so that he can claim his results.
inline constexpr std::string_view guest_prefix = "guest-";

/// In the history, somebody who played from another device, and is no member. He keeps his name.
inline constexpr std::string_view visitor_id = "visitor";

/// Who is in the family, and what the game has taught them.
struct Roster {
  std::vector<Member> members;
  std::vector<Totals> guests_earlier;
  /// The lessons and explanations that are not to be offered again.
  std::set<std::string> taught;

  // These give null if there is none.
  [[nodiscard]] const Member* find(const std::string& id) const;
  [[nodiscard]] Member* find(const std::string& id);
  /// Of the results under that id.
  [[nodiscard]] const Member* owner_of(const std::string& id) const;
  [[nodiscard]] const Member* twin_of(const Member& other) const;
  /// "zoé" is Zoé. A stored family may hold both spellings, so the exact one comes first.
  [[nodiscard]] const Member* called(const std::string& name) const;
  /// Another member than `player` has his animal in his colour.
  [[nodiscard]] const Member* lookalike(const Player& player) const;

  /// Results under that id count for the guests.
  [[nodiscard]] bool is_guest(const std::string& id) const;
  /// That seat as it is today: a member's name, face and helps, or else no id.
  [[nodiscard]] Player current(Player seated) const;
  /// Any animal can be had, in another colour if a member has it in his.
  [[nodiscard]] Player as_animal(Player player, Animal animal) const;
  /// `player` with a face that no other member has, nor any of `others`. It is his own if it can
  /// be; with `own_animal`, an animal that nobody has is preferred even to that.
  [[nodiscard]] Player with_free_face(Player player, std::span<const Player> others,
                                      bool own_animal) const;

  bool operator==(const Roster&) const = default;
};

inline bool same_face(const Player& a, const Player& b) {
  return a.animal == b.animal && a.colour == b.colour;
}

}  // namespace pyramides::household
