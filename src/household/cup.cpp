#include "household/cup.hpp"

#include <algorithm>
#include <numeric>

#include "rules/lists.hpp"

namespace pyramides::household {

int Cup::points(int game, Seat seat) const {
  int sum = 0;
  // He is level with himself, which is the point for playing.
  for (Seat other = 0; other < seats(); ++other)
    sum += 1 + played.at(game).result.outcome(seat, other);
  return sum;
}

int Cup::total(Seat seat) const {
  int sum = 0;
  for (int game = 0; game < count_of(played); ++game) sum += points(game, seat);
  return sum;
}

int Cup::place(Seat seat) const {
  int place = 1;
  for (Seat other = 0; other < seats(); ++other) place += total(other) > total(seat) ? 1 : 0;
  return place;
}

std::vector<Seat> Cup::ranking() const {
  std::vector<Seat> order(seats());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [this](Seat a, Seat b) { return total(a) > total(b); });
  return order;
}

std::vector<Cup> cups_in(const History& history) {
  std::vector<Cup> cups;
  for (const Entry& entry : history.entries()) {
    const auto& game = entry.result.cup;
    if (!game) continue;
    const auto cup = std::find_if(cups.begin(), cups.end(),
                                  [&game](const Cup& one) { return one.id == game->id; });
    if (cup == cups.end()) {
      if (game->number == 1) cups.push_back({game->id, game->games, {entry}});
      continue;
    }
    // A game that was dealt twice counts as it first ended.
    if (cup->is_over() || game->number != count_of(cup->played) + 1 ||
        count_of(entry.result.lines) != cup->seats())
      continue;
    cup->played.push_back(entry);
    std::rotate(cup, cup + 1, cups.end());
  }
  return cups;
}

}  // namespace pyramides::household
