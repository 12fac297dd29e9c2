#include "household/members.hpp"

#include <algorithm>

#include "household/ages.hpp"
#include "household/merge.hpp"
#include "rules/lists.hpp"
#include "text/unicode.hpp"

namespace pyramides::household {
namespace {

/// Calls `visit` with each result of a guest that can still be claimed, and his seat.
template <class Visit>
void for_each_unclaimed(const Household& home, const Visit& visit) {
  for (const Entry& entry : home.history.entries()) {
    for (Seat seat = 0; seat < count_of(entry.result.lines); ++seat) {
      const std::string& id = entry.result.lines[seat].player.id;
      if (!id.empty() && home.roster.is_guest(id)) visit(entry.result, seat);
    }
  }
}

}  // namespace

std::optional<NameRefusal> Members::check_name(const std::string& name,
                                               const std::string& own_id) const {
  if (name.empty()) return NameRefusal::Empty;
  const Member* namesake = roster_.called(name);
  if (namesake != nullptr && !namesake->has_id(own_id)) return NameRefusal::Taken;
  return std::nullopt;
}

std::vector<Player> Members::neighbours_of(Seat seat) const {
  std::vector<Player> others{plan_.players.begin(), plan_.players.end()};
  others.erase(others.begin() + seat);
  return others;
}

std::optional<NameRefusal> Members::enrol(Player player) {
  if (const auto refusal = check_name(player.name)) return refusal;
  if (count_of(roster_.members) >= largest_family) return NameRefusal::FamilyIsFull;
  player.id = dealer_.sources().new_id();
  roster_.members.push_back({roster_.with_free_face(player, {}, true), dealer_.sources().now()});
  return std::nullopt;
}

void Members::spread_change() {
  dealer_.follow_members();
  dress_guests();
}

std::optional<NameRefusal> Members::seat_by_name(Seat seat, const std::string& typed) {
  const std::string name = text::tidy_name(typed);
  if (typed.empty()) {
    seat_guest(seat);
    return std::nullopt;
  }
  if (roster_.called(name) == nullptr) {
    // A guest who takes a name keeps his face and his helps. A member's stay with the member.
    Player player = guest_for(seat);
    player.name = name;
    if (const auto refusal = enrol(player)) return refusal;
  }
  seat_member(seat, roster_.called(name)->player.id);
  return std::nullopt;
}

void Members::seat_member(Seat seat, const std::string& id) {
  plan_.sit(seat, roster_.find(id)->player);
  spread_change();
}

Player Members::guest_for(Seat seat) const {
  const Player& seated = plan_.players.at(seat);
  if (seated.id.empty() && !seated.bot) {
    Player guest = seated;
    guest.name.clear();
    return guest;
  }
  return roster_.with_free_face({seated.animal, seated.colour}, neighbours_of(seat), true);
}

void Members::seat_guest(Seat seat) { plan_.players.at(seat) = guest_for(seat); }

void Members::seat_computer(Seat seat, Level level) {
  const Player guest = guest_for(seat);
  plan_.players.at(seat) = {guest.animal, plan_.players.at(seat).colour, "", level};
}

void Members::seat_my_match(Seat seat) {
  seat_computer(seat, fitting_rival({}));
  plan_.players.at(seat).is_my_match = true;
  household_.match_rivals(plan_);
}

void Members::seat_against_the_computer() {
  const std::vector<Seat> people = plan_.people();
  if (people.empty()) {
    seat_guest(0);
  } else {
    const Seat first = plan_.first_seat();
    plan_.swap_seats(0, contains(people, first) ? first : people.front());
  }
  plan_.starter.reset();
  plan_.set_seats(2);
  seat_my_match(1);
}

Player Members::newcomer() const {
  return roster_.with_free_face(usual_player(count_of(roster_.members)), {}, true);
}

std::optional<NameRefusal> Members::add(const std::string& typed) {
  Player player = newcomer();
  player.name = text::tidy_name(typed);
  if (const auto refusal = enrol(player)) return refusal;
  spread_change();
  return std::nullopt;
}

std::optional<NameRefusal> Members::rename(const std::string& id, const std::string& typed) {
  Player player = roster_.find(id)->player;
  player.name = text::tidy_name(typed);
  if (const auto refusal = check_name(player.name, id)) return refusal;
  restyle(player);
  return std::nullopt;
}

void Members::remove(const std::string& id) {
  const Member gone = *roster_.find(id);
  remove_one(roster_.members, gone);
  dealer_.follow_members(&gone);
}

void Members::restyle_seat(Seat seat, const Player& player) {
  plan_.sit(seat, player);
  if (!player.id.empty()) restyle(player);
  dress_guests();
}

void Members::restyle(const Player& member) {
  Member& kept = *roster_.find(member.id);
  kept.player = member;
  // A change must win over the last, even if that had a fast clock.
  kept.changed = std::max(dealer_.sources().now(), kept.changed + 1);
  spread_change();
}

void Members::dress_guests() {
  for (Seat seat = 0; seat < most_seats; ++seat) {
    Player& player = plan_.players[seat];
    if (player.id.empty() && !player.bot && roster_.lookalike(player) != nullptr)
      player = roster_.with_free_face(player, neighbours_of(seat), true);
  }
}

Profile Members::unclaimed() const {
  Profile profile;
  for (const Totals& totals : roster_.guests_earlier) profile.add(*totals.figures);
  for_each_unclaimed(household_,
                     [&](const Result& result, Seat seat) { profile.count(result, seat); });
  return profile;
}

void Members::claim(const std::string& id) {
  std::set<std::string> ids;
  for_each_unclaimed(household_, [&](const Result& result, Seat seat) {
    ids.insert(result.lines[seat].player.id);
  });
  Member& member = *roster_.find(id);
  member.as_guest.merge(ids);
  add_totals(member.earlier, std::exchange(roster_.guests_earlier, {}));
  dealer_.hand_quests_to(member.player);

  // The guest of the first seat is the one who travels, so the member takes his place.
  const Player guest = plan_.players[0];
  const auto is_his = [&id](const Player& seated) { return seated.id == id; };
  if (!guest.id.empty() || guest.bot ||
      std::any_of(plan_.players.begin(), plan_.players.end(), is_his))
    return;
  Player player = member.player;
  player.age = guest.age;
  player.helps = guest.helps;
  player.little_path = guest.little_path;
  restyle_seat(0, player);
}

}  // namespace pyramides::household
