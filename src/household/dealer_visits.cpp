// How the dealer finds, or begins, the game of a stop, a trial or a day.

#include <algorithm>

#include "household/ages.hpp"
#include "household/dealer.hpp"

namespace pyramides::household {

bool Dealer::is_same_person(const Player& one, const Player& other) const {
  return household_.roster.find(one.id) == household_.roster.find(other.id);
}

int Dealer::failures(const Stop& stop, const Player& traveller) const {
  const Roster& roster = household_.roster;
  const auto& entries = household_.history.entries();
  const auto last = std::find_if(entries.rbegin(), entries.rend(), [&](const Entry& entry) {
    return entry.result.quest.stop == stop.id &&
           is_line_of(roster.find(traveller.id), entry.result.lines[0], roster);
  });
  if (last == entries.rend() || last->result.stars > 0) return 0;
  return std::min(last->result.quest.tries + 1, most_tries);
}

GameId Dealer::visit_stop(const StopBrief& stop, const Player& traveller) {
  const Stop& whole = atlas_.stop_behind(stop);
  return visit(whole.game_for(traveller, failures(whole, traveller)));
}

GameId Dealer::visit_trial(Trial::Kind kind, const Player& traveller) {
  for (const Shelf::Game& waiting : shelf_.games()) {
    const Record& record = *waiting.record;
    const auto begun = Trial::named(record.quest.stop);
    if (begun && begun->kind == kind && !record.replaced && !record.over() &&
        is_same_person(record.seats[0], traveller))
      return waiting.id;
  }
  const Ladder& ladder = household_.profile_of(traveller).ladders.at(static_cast<int>(kind));
  const int level = ladder.level.value_or(first_trial_level(traveller.age));
  return adopt(atlas_.trial({kind, level, sources_.deal_seed()}).game_for(traveller));
}

GameId Dealer::visit_daily(GameKind game, Day day, const Player& traveller) {
  return visit(daily_game(game, day, traveller));
}

bool Dealer::has_begun_daily(GameKind game, Day day, const Player& traveller) const {
  return std::any_of(shelf_.games().begin(), shelf_.games().end(), [&](const Shelf::Game& waiting) {
    const Record& record = *waiting.record;
    return record.game() == game && record.quest.day == day &&
           record.quest.is_small == traveller.little_path && !record.untouched() &&
           !record.replaced && is_same_person(record.seats[0], traveller);
  });
}

GameId Dealer::visit(Record quest) {
  for (const Shelf::Game& waiting : shelf_.games()) {
    const Record& record = *waiting.record;
    if (record.quest.stop == quest.quest.stop && record.quest.day == quest.quest.day &&
        is_same_person(record.seats[0], quest.seats[0]) && !record.replaced &&
        record.continues(quest))
      return waiting.id;
  }
  return adopt(std::move(quest));
}

}  // namespace pyramides::household
