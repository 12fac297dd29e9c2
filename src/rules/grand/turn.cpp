#include "rules/grand/game.hpp"
#include "rules/lists.hpp"

namespace pyramides::grand {
namespace {

std::string why_illegal(const View& table, Action action) {
  if (table.phase == Phase::Over) return "the game is over";
  if (action.slide.has_value() != (table.phase == Phase::Search))
    return "it is not an action of phase '" + to_text(table.phase) + "'";
  if (!action.slide || contains(neighbours(table.gap), *action.slide)) return "";
  if (*action.slide < 0 || *action.slide >= cell_count) return "cells are 0 to 47";
  return "that pyramid is not beside the gap, cell " + std::to_string(table.gap);
}

std::vector<Seat> best_seats(const View& table) {
  const auto standing = [&table](Seat seat) {
    return std::pair{table.scores[seat], table.hands[seat].size()};
  };
  std::vector<Seat> best{0};
  for (Seat seat = 1; seat < table.options.players; ++seat) {
    if (standing(seat) > standing(best.front())) best.clear();
    if (best.empty() || standing(seat) == standing(best.front())) best.push_back(seat);
  }
  return best;
}

class Umpire {
 public:
  Umpire(State& state, const Observer<Event, State>& observer)
      : state_{state}, table_{state.open}, observer_{observer}, actor_{state.open.turn} {}

  void draw() {
    if (table_.options.sandstorms && contains(lengths, table_.options.cards - table_.pile_size))
      turn_the_board();
    table_.sought = state_.pile.front();
    state_.pile.erase(state_.pile.begin());
    --table_.pile_size;
    tell(Drew{actor_, *table_.sought});
    table_.shown == table_.sought->treasure ? win_card() : prompt(actor_, Phase::Search);
  }

  void slide(Cell cell) {
    const Cell former_gap = std::exchange(table_.gap, cell);
    table_.shown = state_.floor[cell];
    tell(Slid{actor_, cell, former_gap, table_.shown});
    if (!table_.shown) return;
    if (table_.shown == table_.sought->treasure) return win_card();
    ++table_.mistakes[actor_];
    tell(Missed{actor_, *table_.shown});
    prompt(left_of(actor_, table_.options.players), Phase::Search);
  }

 private:
  void tell(const Event& event) const {
    if (observer_) observer_(event, state_);
  }

  void prompt(Seat seat, Phase phase) {
    table_.turn = seat;
    table_.phase = phase;
    tell(Prompted{seat, phase});
  }

  void turn_the_board() {
    std::reverse(state_.floor.begin(), state_.floor.end());
    table_.gap = opposite(table_.gap);
    table_.turned = !table_.turned;
    tell(Stormed{});
  }

  void win_card() {
    const Card card = *std::exchange(table_.sought, std::nullopt);
    table_.hands[actor_].push_back(card);
    table_.scores[actor_] += card.value;
    tell(Found{actor_, card});
    if (!state_.pile.empty()) return prompt(left_of(actor_, table_.options.players), Phase::Draw);
    table_.phase = Phase::Over;
    table_.winners = best_seats(table_);
    tell(Ended{});
  }

  State& state_;
  View& table_;
  const Observer<Event, State>& observer_;
  Seat actor_;
};

}  // namespace

std::vector<Action> legal(const View& table) {
  if (table.phase != Phase::Search) return std::vector<Action>(table.phase == Phase::Draw ? 1 : 0);
  std::vector<Action> slides;
  slides.reserve(4);
  for (const Cell cell : neighbours(table.gap)) slides.push_back({cell});
  return slides;
}

void apply(State& state, Action action, const Observer<Event, State>& observer) {
  if (const std::string why = why_illegal(state.open, action); !why.empty())
    throw RuleError{"'" + to_text(action) + "' is not legal: " + why};
  Umpire umpire{state, observer};
  action.slide ? umpire.slide(*action.slide) : umpire.draw();
}

}  // namespace pyramides::grand
