#include "household/coach.hpp"

#include <algorithm>

#include "rules/lists.hpp"

namespace pyramides::household {
namespace {

/// Calls `visit` with each of his seats that the coach can study, in the matches whose moves may
/// still be kept, the latest first.
template <class Visit>
void for_each_coached_seat(const Household& home, const Player& player, const Visit& visit) {
  const Member* member = home.roster.find(player.id);
  const std::vector<Entry>& entries = home.history.entries();
  for (int age = 0; age < std::min(count_of(entries), replays_kept); ++age) {
    const Entry& entry = entries[entries.size() - 1 - age];
    if (!Examination::applies_to(entry.result)) continue;
    for (Seat seat = 0; seat < count_of(entry.result.lines); ++seat) {
      if (is_line_of(member, entry.result.lines[seat], home.roster)) visit(entry, seat);
    }
  }
}

}  // namespace

void add_study(History& history, const std::string& entry_id, Seat seat, const Study& study) {
  const Entry* known = history.find(entry_id);
  if (known == nullptr || !Examination::applies_to(known->result)) return;
  Entry studied = *known;
  studied.result.lines.at(seat).study = study;
  if (Entry{*known}.absorb(studied)) history.add({std::move(studied)});
}

void mark_as_solved(History& history, const Puzzle& puzzle) {
  Study study = history.find(puzzle.entry_id)->result.lines.at(puzzle.seat).study.value();
  study.solved.insert(puzzle.move);
  add_study(history, puzzle.entry_id, puzzle.seat, study);
}

std::vector<Puzzle> puzzles_for(const Household& home, const Player& player) {
  std::vector<Puzzle> puzzles;
  for_each_coached_seat(home, player, [&](const Entry& entry, Seat seat) {
    const auto& study = entry.result.lines[seat].study;
    if (!study || !home.history.has_replay(entry)) return;
    for (const int move : study->puzzles) {
      if (!study->solved.contains(move)) puzzles.push_back({entry.id, seat, move});
    }
  });
  return puzzles;
}

Coach::Coach(Household& home, const Bots& bots, const Player& player) : home_{home}, bots_{bots} {
  int games = 0;
  for_each_coached_seat(home, player, [&](const Entry& entry, Seat seat) {
    if (++games <= games_studied && !entry.result.lines[seat].study &&
        home.history.has_replay(entry))
      waiting_.insert(waiting_.begin(), {entry.id, seat});
  });
}

bool Coach::work() {
  if (waiting_.empty()) return false;
  const auto [entry_id, seat] = waiting_.back();
  if (!examination_) {
    const auto record = home_.history.replay(*home_.history.find(entry_id));
    if (record && record->over() && seat < count_of(record->seats) &&
        Examination::applies_to({.game = record->game()}))
      examination_.emplace(*record, seat, bots_);
  }
  if (examination_) {
    const auto study = examination_->advance();
    if (!study) return false;
    add_study(home_.history, entry_id, seat, *study);
  }
  examination_.reset();
  waiting_.pop_back();
  return true;
}

}  // namespace pyramides::household
