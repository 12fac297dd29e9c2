#include "household/ratings.hpp"

#include "household/ages.hpp"
#include "rules/lists.hpp"

namespace pyramides::household {

Ratings::Ratings(const Roster& roster, const History& history) {
  for (const Entry& entry : history.entries()) {
    if (entry.result.is_a_contest()) count(entry.result, roster);
  }
}

void Ratings::count(const Result& result, const Roster& roster) {
  // A guest among other people may be anybody, and so may a member who has been deleted.
  std::vector<std::optional<Player>> rated_as;
  std::vector<Rating> before;
  for (const Result::Line& line : result.lines) {
    const Player& player = line.player;
    std::optional<Player>& person = rated_as.emplace_back();
    if (const Member* member = roster.owner_of(player.id)) {
      person = member->player;
    } else if (player.id.starts_with(guest_prefix)) {
      person = Player{.age = player.age};
    }
    before.push_back(player.bot ? rating_at(result.game, strength_of(player))
                     : person   ? of(*person, result.game).rating
                                : Rating{});
  }
  for (Seat seat = 0; seat < count_of(before); ++seat) {
    if (!rated_as[seat]) continue;
    std::vector<Bout> bouts;
    for (Seat other = 0; other < count_of(before); ++other) {
      if (other != seat) bouts.push_back({before[other], (1 + result.outcome(seat, other)) / 2.0});
    }
    Figure& figure = figures_[{rated_as[seat]->id, result.game}];
    figure = {rated(before[seat], bouts), figure.matches + 1};
  }
}

Ratings::Figure Ratings::of(const Player& player, GameKind game) const {
  const auto known = figures_.find({player.id, game});
  if (known != figures_.end()) return known->second;
  return {first_rating(game, strength_of(fitting_rival(player.age)))};
}

int Ratings::matching(const Plan& plan) const {
  const std::vector<Seat> people = plan.people();
  if (people.empty()) return strength_of(fitting_rival({}));
  double sum = 0;
  for (const Seat seat : people) sum += of(plan.players[seat], plan.game).rating.value;
  return strength_matching(plan.game, sum / count_of(people));
}

}  // namespace pyramides::household
