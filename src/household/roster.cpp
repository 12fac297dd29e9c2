#include "household/roster.hpp"

#include <algorithm>
#include <utility>

#include "rules/lists.hpp"
#include "text/unicode.hpp"

namespace pyramides::household {
namespace {

template <class Test>
const Member* first_of(const std::vector<Member>& members, const Test& test) {
  const auto found = std::find_if(members.begin(), members.end(), test);
  return found != members.end() ? &*found : nullptr;
}

}  // namespace

bool Member::is(const Member& other) const {
  return has_id(other.player.id) || std::any_of(other.aliases.begin(), other.aliases.end(),
                                                [this](const auto& id) { return has_id(id); });
}

const Member* Roster::find(const std::string& id) const {
  return first_of(members, [&id](const Member& member) { return member.has_id(id); });
}

Member* Roster::find(const std::string& id) {
  const Member* found = std::as_const(*this).find(id);
  return found != nullptr ? &members[found - members.data()] : nullptr;
}

const Member* Roster::twin_of(const Member& other) const {
  return first_of(members, [&other](const Member& member) { return member.is(other); });
}

const Member* Roster::called(const std::string& name) const {
  if (const Member* exact =
          first_of(members, [&name](const Member& member) { return member.player.name == name; }))
    return exact;
  return first_of(
      members, [&name](const Member& member) { return text::same_name(member.player.name, name); });
}

const Member* Roster::lookalike(const Player& player) const {
  return first_of(members, [&player](const Member& member) {
    return !member.has_id(player.id) && same_face(member.player, player);
  });
}

bool Roster::is_guest(const std::string& id) const {
  if (!id.starts_with(guest_prefix)) return id.empty();
  return owner_of(id) == nullptr;
}

const Member* Roster::owner_of(const std::string& id) const {
  return first_of(members, [&id](const Member& member) { return member.owns(id); });
}

Player Roster::current(Player seated) const {
  if (seated.bot) {
    return {.animal = seated.animal,
            .colour = seated.colour,
            .bot = seated.bot,
            .twin = seated.twin,
            .strength = seated.strength,
            .is_my_match = seated.is_my_match};
  }
  const Member* member = owner_of(seated.id);
  // Files of version 1 know members by name alone.
  if (member == nullptr && !seated.name.empty() && seated.id != visitor_id)
    member = called(seated.name);
  if (member != nullptr) return member->player;
  seated.id.clear();
  seated.presence = Presence::Here;
  return seated;
}

Player Roster::as_animal(Player player, Animal animal) const {
  player.animal = animal;
  for (int step = 0; step < looks && lookalike(player) != nullptr; ++step)
    player.colour = static_cast<SeatColour>((static_cast<int>(player.colour) + 1) % looks);
  return player;
}

Player Roster::with_free_face(Player player, std::span<const Player> others,
                              bool own_animal) const {
  // From the worst clash to the least. A child who cannot read finds himself by his animal.
  const auto clashes = [&](const Player& face) {
    std::array<bool, 4> found{lookalike(face) != nullptr};
    for (const Player& other : others) {
      found[0] = found[0] || same_face(other, face);
      found[1] = found[1] || other.animal == face.animal;
      found[3] = found[3] || other.colour == face.colour;
    }
    for (const Member& member : members) {
      found[2] = found[2] ||
                 (own_animal && !member.has_id(player.id) && member.player.animal == face.animal);
    }
    return found;
  };
  Player best = player;
  const auto try_animal = [&](int animal) {
    for (int step = 0; step < looks; ++step) {
      Player face = player;
      face.animal = static_cast<Animal>(animal);
      face.colour = static_cast<SeatColour>((static_cast<int>(player.colour) + step) % looks);
      if (clashes(face) < clashes(best)) best = face;
    }
  };
  const int own = static_cast<int>(player.animal);
  if (is_gift(player.animal)) try_animal(own);
  for (int step = 0; step < looks; ++step) try_animal((own + step) % looks);
  // In a family that has used up the first animals, the others need no stars.
  for (int gift = looks; count_of(members) >= looks && gift < count_of(all_animal_names); ++gift)
    try_animal(gift);
  return best;
}

}  // namespace pyramides::household
