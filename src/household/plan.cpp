#include "household/plan.hpp"

#include "rules/lists.hpp"

namespace pyramides::household {
namespace {

template <class Trait>
void exchange_trait(Plan& plan, Seat seat, Trait Player::*trait, Trait wanted) {
  const Trait former = plan.players.at(seat).*trait;
  for (Player& player : plan.players) {
    if (player.id.empty() && player.*trait == wanted) player.*trait = former;
  }
  plan.players.at(seat).*trait = wanted;
}

}  // namespace

std::array<Player, most_seats> usual_players() {
  std::array<Player, most_seats> players;
  for (Seat seat = 0; seat < most_seats; ++seat) players[seat] = usual_player(seat);
  return players;
}

std::vector<Seat> Plan::people() const {
  std::vector<Seat> found;
  for (Seat seat = 0; seat < seats(); ++seat) {
    if (players[seat].is_here()) found.push_back(seat);
  }
  return found;
}

int Plan::seats() const {
  return with_game(game, [this]<Game G>(G /*game*/) { return options<G>().players; });
}

int Plan::fewest_seats() const {
  return with_game(game, [this]<Game G>(G /*game*/) { return fewest_players_of<G>(options<G>()); });
}

int Plan::seat_limit() const {
  return with_game(game, []<Game G>(G /*game*/) { return G::most_players; });
}

std::optional<Age> Plan::youngest_age() const {
  std::optional<Age> youngest;
  for (const Seat seat : people()) {
    const auto age = players[seat].age;
    if (age && (!youngest || age < youngest)) youngest = age;
  }
  return youngest;
}

Seat Plan::first_seat() const {
  if (starter && starter < seats()) return *starter;
  if (!youngest_age()) return 0;
  // Somebody who has not said comes after a child, and before a grown-up.
  const auto seniority = [this](Seat seat) {
    return std::pair{players[seat].age.value_or(Age::Child), !players[seat].age};
  };
  const std::vector<Seat> everybody = people();
  return *std::min_element(everybody.begin(), everybody.end(),
                           [&](Seat a, Seat b) { return seniority(a) < seniority(b); });
}

void Plan::let_start(Seat seat) {
  with_game(game, [this, seat]<Game G>(G /*game*/) { options<G>().first = seat; });
}

void Plan::swap_seats(Seat one, Seat other) {
  std::swap(players.at(one), players.at(other));
  if (starter == one || starter == other) starter = one + other - *starter;
}

void Plan::set_seats(int count) {
  with_game(game, [this, count]<Game G>(G /*game*/) { G::set_players(options<G>(), count); });
  for_each_game([this]<Game G>(G /*game*/) { options<G>().first = 0; });
}

void Plan::remove_seat(Seat seat) {
  if (starter == seat) starter.reset();
  if (starter && starter > seat) --*starter;
  std::rotate(players.begin() + seat, players.begin() + seat + 1, players.begin() + seats());
  set_seats(seats() - 1);
}

void Plan::let_next_seat_start() {
  with_game(game, [this]<Game G>(G /*game*/) {
    options<G>().first = left_of(options<G>().first, seats());
  });
}

void Plan::sit(Seat seat, const Player& player) {
  for (Player& other : players) {
    if (!player.id.empty() && other.id == player.id) std::swap(other, players.at(seat));
  }
  exchange_trait(*this, seat, &Player::animal, player.animal);
  exchange_trait(*this, seat, &Player::colour, player.colour);
  players.at(seat) = player;
}

Plan plan_of(const referee::Choice& choice, const std::vector<std::optional<Player>>& seats) {
  Plan plan{.game = choice.game(), .return_match = choice.return_match};
  std::visit([&plan]<class Options>(
                 const Options& options) { std::get<Options>(plan.all_options) = options; },
             choice.options);
  for (Seat seat = 0; seat < count_of(seats); ++seat) {
    plan.players[seat].presence = Presence::Absent;
    plan.players[seat] = seats[seat].value_or(plan.players[seat]);
  }
  return plan;
}

referee::Choice choice_of(const Plan& plan) {
  return with_game(plan.game, [&plan]<Game G>(G /*game*/) {
    return referee::Choice{plan.options<G>(),
                           plan.return_match && G::has_return_match && plan.seats() == 2};
  });
}

Plan plan_of(const Record& record) {
  Plan plan{.game = record.game(),
            .return_match = record.return_match,
            .first_leg = record.first_leg,
            .round_table = record.round_table,
            .cup = record.cup};
  std::copy(record.seats.begin(), record.seats.end(), plan.players.begin());
  std::visit([&plan]<Game G>(const Match<G>& match) { plan.options<G>() = match.options(); },
             record.match);
  return plan;
}

}  // namespace pyramides::household
