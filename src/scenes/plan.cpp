#include "scenes/plan.hpp"

#include "rules/ramses/game.hpp"

namespace pyramides::scenes {
namespace {

template <class Trait>
void exchange_trait(Plan& plan, Seat seat, Trait Player::*trait, Trait wanted) {
  const Trait former = plan.players.at(seat).*trait;
  for (Player& player : plan.players) {
    if (player.*trait == wanted) player.*trait = former;
  }
  plan.players.at(seat).*trait = wanted;
}

}  // namespace

std::vector<Seat> Plan::people() const {
  std::vector<Seat> found;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (!players[seat].bot) found.push_back(seat);
  }
  return found;
}

void Plan::set_seats(int count) {
  first_leg.clear();
  (is_ramses() ? ramses.players : pyramidsis.players) = count;
  ramses.first = pyramidsis.first = 0;
  if (ramses.target)
    ramses.target = std::min(*ramses.target, ramses::largest_target(ramses.players));
}

void Plan::remove_seat(Seat seat) {
  std::rotate(players.begin() + seat, players.begin() + seat + 1, players.begin() + seats());
  set_seats(seats() - 1);
}

void Plan::let_next_seat_start() {
  Seat& first = is_ramses() ? ramses.first : pyramidsis.first;
  first = left_of(first, seats());
}

void Plan::give(Seat seat, Animal animal) {
  exchange_trait(*this, seat, &Player::animal, animal);
  players.at(seat).bot.reset();
}
void Plan::give(Seat seat, SeatColour colour) {
  exchange_trait(*this, seat, &Player::colour, colour);
}

}  // namespace pyramides::scenes
