#include "household/history.hpp"

#include <algorithm>
#include <tuple>

#include "rules/lists.hpp"

namespace pyramides::household {

bool Entry::absorb(const Entry& other) {
  bool has_grown = false;
  for (std::size_t seat = 0; seat < std::min(result.lines.size(), other.result.lines.size());
       ++seat) {
    std::optional<Study>& own = result.lines[seat].study;
    const std::optional<Study>& theirs = other.result.lines[seat].study;
    if (!theirs) continue;
    const std::optional<Study> before = own;
    if (!own) own = theirs;
    own->solved.insert(theirs->solved.begin(), theirs->solved.end());
    has_grown = has_grown || own != before;
  }
  return has_grown;
}

void History::insert(Entry entry) const {
  const auto [place, is_new] = places_.try_emplace(entry.id, entries_.size());
  if (is_new || entries_[place->second].absorb(entry)) ++revision_;
  if (!is_new) return;
  entries_.push_back(std::move(entry));
  is_sorted_ = false;
}

bool History::read_some() const {
  if (is_read_ || archive_ == nullptr) return false;
  auto batch = archive_->read_some();
  is_read_ = !batch;
  if (is_read_) return false;
  for (Entry& entry : *batch) insert(std::move(entry));
  return true;
}

const std::vector<Entry>& History::entries() const {
  while (read_some()) continue;
  for (Entry& entry : std::exchange(unplaced_, {})) insert(std::move(entry));
  const auto is_earlier = [](const Entry& a, const Entry& b) {
    return std::tie(a.time, a.id) < std::tie(b.time, b.id);
  };
  if (!std::exchange(is_sorted_, true) &&
      !std::is_sorted(entries_.begin(), entries_.end(), is_earlier)) {
    std::sort(entries_.begin(), entries_.end(), is_earlier);
    for (std::size_t place = 0; place < entries_.size(); ++place)
      places_[entries_[place].id] = place;
  }
  return entries_;
}

const Entry* History::find(const std::string& entry_id) const {
  const std::vector<Entry>& all = entries();
  const auto place = places_.find(entry_id);
  return place != places_.end() ? &all[place->second] : nullptr;
}

int History::revision() const { return entries().empty() ? 0 : revision_; }

bool History::has_game(const std::string& game_id) const {
  if (entries().empty()) return false;
  const auto next = places_.lower_bound(game_id + "-");
  return next != places_.end() && next->first.starts_with(game_id + "-");
}

void History::add(Addition addition) {
  unplaced_.push_back(addition.entry);
  if (addition.replay) replays_[{addition.entry.time, addition.entry.id}] = addition.replay;
  if (count_of(replays_) > replays_kept) replays_.erase(replays_.begin());
  additions_.push_back(std::move(addition));
}

bool History::has_replay(const Entry& entry) const {
  return replays_.contains({entry.time, entry.id}) ||
         (archive_ != nullptr && archive_->has_replay(entry));
}

std::optional<Record> History::replay(const Entry& entry) const {
  if (const auto own = replays_.find({entry.time, entry.id}); own != replays_.end())
    return *own->second;
  return archive_ != nullptr ? archive_->read_replay(entry) : std::nullopt;
}

}  // namespace pyramides::household
