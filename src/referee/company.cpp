#include "referee/company.hpp"

namespace pyramides::referee {

int Choice::seats() const {
  return std::visit([](const auto& chosen) { return chosen.players; }, options);
}

int Choice::fewest_seats() const {
  return with_game(game(), [this]<Game G>(G /*game*/) {
    return fewest_players_of<G>(std::get<OptionsOf<G>>(options));
  });
}

int Choice::seat_limit() const {
  return with_game(game(), []<Game G>(G /*game*/) { return G::most_players; });
}

bool Choice::hides_hands() const {
  return std::visit([](const auto& chosen) { return has_secrets(chosen); }, options);
}

void Choice::set_seats(int count) {
  with_game(game(), [&]<Game G>(G /*game*/) {
    auto& chosen = std::get<OptionsOf<G>>(options);
    G::set_players(chosen, count);
    chosen.first = 0;
  });
  return_match = return_match && count == 2;
}

void Choice::let_next_seat_start() {
  std::visit([](auto& chosen) { chosen.first = left_of(chosen.first, chosen.players); }, options);
}

std::vector<Seat> Company::own_seats() const {
  std::vector<Seat> found;
  for (Seat seat = 0; seat < count_of(seats); ++seat) {
    if (seats[seat] && seats[seat]->is_here()) found.push_back(seat);
  }
  return found;
}

std::vector<Seat> Company::free_seats() const {
  std::vector<Seat> found;
  for (Seat seat = 0; seat < count_of(seats); ++seat) {
    if (!seats[seat]) found.push_back(seat);
  }
  return found;
}

}  // namespace pyramides::referee
