#include "household/bundle.hpp"

#include <algorithm>

#include "household/merge.hpp"
#include "rules/lists.hpp"

namespace pyramides::household {
namespace {

bool same_names(const Record& one, const Record& other) {
  return std::equal(one.seats.begin(), one.seats.end(), other.seats.begin(), other.seats.end(),
                    [](const Player& a, const Player& b) { return a.name == b.name; });
}

/// True if the shelf had no such game.
bool shelve(const Record& record, Shelf& shelf) {
  for (const Shelf::Game& game : shelf.games()) {
    if (supersedes(*game.record, record)) return false;
    if (!supersedes(record, *game.record)) continue;
    shelf.update(game.id, record);
    return false;
  }
  shelf.add(record);
  return true;
}

}  // namespace

bool supersedes(const Record& one, const Record& other) {
  if (one.id.empty() || other.id.empty())
    return one.continues(other) && one.quest == other.quest && same_names(one, other);
  const bool is_next_leg = !one.first_leg.empty() && other.awaits_second_leg();
  return one.id == other.id && (is_next_leg || one.continues(other));
}

Bundle pack(const Household& home, const Shelf& shelf) {
  Bundle bundle{home.roster};
  for (const Entry& entry : home.history.entries()) {
    auto replay = home.history.has_replay(entry) ? home.history.replay(entry) : std::nullopt;
    bundle.history.push_back(
        {entry, replay ? std::make_shared<const Record>(std::move(*replay)) : nullptr});
  }
  for (const Shelf::Game& game : shelf.games()) {
    const Record& record = *game.record;
    const bool is_over = record.over() && !record.awaits_second_leg();
    if (!record.untouched() && !is_over) bundle.unfinished.push_back(record);
  }
  return bundle;
}

Arrivals unpack(const Bundle& bundle, const std::set<std::string>& strangers, Household& home,
                Shelf& shelf) {
  Arrivals arrivals{merge(home.roster, bundle.roster, strangers)};

  // Asked before any is added, so that the history is put in order once.
  std::vector<const History::Addition*> news;
  for (const History::Addition& addition : bundle.history) {
    const Entry* known = home.history.find(addition.entry.id);
    if (known == nullptr || Entry{*known}.absorb(addition.entry)) news.push_back(&addition);
  }
  const int before = count_of(home.history.entries());
  for (const History::Addition* addition : news) home.history.add(*addition);
  arrivals.results = count_of(home.history.entries()) - before;

  const auto has_ended = [&home](const Record& record) {
    return !record.id.empty() && home.history.has_game(record.id);
  };
  for (const Shelf::Game& game : std::vector{shelf.games()}) {
    if (has_ended(*game.record)) shelf.remove(game.id);
  }
  for (const Record& record : reversed(bundle.unfinished))
    arrivals.games += !has_ended(record) && shelve(record, shelf) ? 1 : 0;
  return arrivals;
}

}  // namespace pyramides::household
