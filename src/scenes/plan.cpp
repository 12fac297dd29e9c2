#include "scenes/plan.hpp"

#include "rules/lists.hpp"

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
  *std::array{&ramses.players, &pyramidsis.players, &grand.players}.at(static_cast<int>(game)) =
      count;
  ramses.first = pyramidsis.first = grand.first = 0;
  if (ramses.target)
    ramses.target = std::min(*ramses.target, ramses::largest_target(ramses.players));
}

void Plan::remove_seat(Seat seat) {
  std::rotate(players.begin() + seat, players.begin() + seat + 1, players.begin() + seats());
  set_seats(seats() - 1);
}

void Plan::let_next_seat_start() {
  Seat& first =
      *std::array{&ramses.first, &pyramidsis.first, &grand.first}.at(static_cast<int>(game));
  first = left_of(first, seats());
}

void Plan::sit(Seat seat, const Player& player) {
  for (Player& other : players) {
    if (!player.name.empty() && other.name == player.name) std::swap(other, players.at(seat));
  }
  exchange_trait(*this, seat, &Player::animal, player.animal);
  exchange_trait(*this, seat, &Player::colour, player.colour);
  players.at(seat) = player;
}

Record Plan::deal(Seed seed) const {
  const bool has_two_legs = return_match && game == GameKind::Pyramidsis && seats() == 2;
  return {.match = is_ramses()               ? AnyMatch{Match<ramses::Ramses>{ramses, seed}}
                   : game == GameKind::Grand ? AnyMatch{Match<grand::Grand>{grand, seed}}
                                             : Match<pyramidsis::Pyramidsis>{pyramidsis, seed},
          .seats = {players.begin(), players.begin() + seats()},
          .seed = seed,
          .return_match = has_two_legs,
          .first_leg = has_two_legs ? first_leg : std::vector<int>{},
          .round_table = round_table && is_ramses()};
}

Plan plan_of(const Record& record) {
  Plan plan{.game = record.game(),
            .return_match = record.return_match,
            .first_leg = record.first_leg,
            .round_table = record.round_table};
  std::copy(record.seats.begin(), record.seats.end(), plan.players.begin());
  std::visit(Cases{[&](const Match<ramses::Ramses>& match) { plan.ramses = match.options(); },
                   [&](const Match<grand::Grand>& match) { plan.grand = match.options(); },
                   [&](const auto& match) { plan.pyramidsis = match.options(); }},
             record.match);
  return plan;
}

std::string title_of(GameKind game) {
  return std::array{"Ramsès", "Pyramidsis", "Grand Ramsès"}.at(static_cast<int>(game));
}

}  // namespace pyramides::scenes
