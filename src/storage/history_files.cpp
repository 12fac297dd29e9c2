#include "storage/history_files.hpp"

#include <map>

#include <fmt/format.h>

#include "format/game_file.hpp"
#include "format/record.hpp"
#include "rules/lists.hpp"
#include "storage/entry_format.hpp"

namespace pyramides::storage {
namespace {

using household::Entry;
using Additions = std::vector<household::History::Addition>;

std::string month_name_of(const Entry& entry) {
  return fmt::format("history-{:04}-{:02}", year_of(entry.day), month_of(entry.day));
}

/// Their order is that of their times.
std::string replay_name_of(const Entry& entry) {
  return fmt::format("replay-{:014}-{}", entry.time, entry.id);
}

/// The files of the folder that start so, without their endings, which are among those.
std::set<std::string> stems_in(const Folder& folder, std::string_view start,
                               const std::vector<std::string>& endings) {
  std::set<std::string> stems;
  std::error_code error;
  for (std::filesystem::directory_iterator entry{folder.path(), error}, end; entry != end;
       entry.increment(error)) {
    const std::string stem = text::from_path(entry->path().stem());
    if (stem.starts_with(start) && contains(endings, text::from_path(entry->path().extension())))
      stems.insert(stem);
  }
  return stems;
}

/// True if that has changed anything.
bool add_missing(std::vector<Entry>& entries, const std::vector<Entry>& more) {
  std::map<std::string, std::size_t> places;
  for (const Entry& entry : entries) places.emplace(entry.id, places.size());
  bool has_grown = false;
  for (const Entry& entry : more) {
    const auto [place, is_new] = places.try_emplace(entry.id, entries.size());
    if (is_new) entries.push_back(entry);
    has_grown = is_new || entries[place->second].absorb(entry) || has_grown;
  }
  return has_grown;
}

/// A month's file as it is now. What it has lost is taken from its good copy.
struct StoredMonth {
  StoredMonth(const Folder& folder, const std::string& name, disk::Lock lock)
      : file{folder, name, ".jsonl"} {
    file.claim_with(std::move(lock));
    reading = file.load([this](const std::string& content) {
      found = read_month(content);
      bytes = content;
    });
    if (found.faults.empty()) return;
    try {
      add_missing(found.entries, read_month(file.previous().value_or("")).entries);
    } catch (const format::NewerVersion&) {
      // Then it is no copy of this file.
    }
  }

  Document file;
  Document::Reading reading;
  MonthReading found;
  std::string bytes;
};

void store_month(const Folder& folder, const std::string& name, const std::vector<Entry>& news) {
  StoredMonth month{folder, name, folder.lock_shared_files()};
  if (!month.file.claimed()) throw std::runtime_error{"another window holds the family's files"};
  if (month.reading.is_newer || month.reading.is_closed) {
    month.file.release();
    return store_month(folder, name + "-v1", news);
  }
  std::vector<Entry>& entries = month.found.entries;
  if (!month.found.faults.empty()) month.file.mend(month.bytes, month_text(entries));
  if (add_missing(entries, news)) month.file.write(month_text(entries));
}

void store_replays(const Folder& folder, const Additions& additions) {
  std::set<std::string> kept = stems_in(folder, "replay-", {".json"});
  for (const auto& [entry, replay] : additions) {
    const Path file = folder.path() / (replay_name_of(entry) + ".json");
    if (replay && kept.insert(replay_name_of(entry)).second)
      folder.replace(file, format::write_document(format::encode(*replay)), Path{file} += ".part");
  }
  for (; count_of(kept) > household::replays_kept; kept.erase(kept.begin()))
    folder.remove(folder.path() / text::to_path(*kept.begin() + ".json"));
}

}  // namespace

void HistoryFiles::keep(Additions additions, const std::vector<std::string>& after) {
  if (additions.empty()) return;
  std::map<std::string, std::vector<Entry>> months;
  for (const auto& addition : additions)
    months[month_name_of(addition.entry)].push_back(addition.entry);
  std::erase_if(additions, [](const auto& addition) { return !addition.replay; });
  // The entries matter most, so they come first.
  for (auto& month : months) {
    outbox_.put(fmt::format("{} {}", topic, ++batches_), after,
                [&folder = folder_, month = std::move(month)] {
                  store_month(folder, month.first, month.second);
                });
  }
  outbox_.put(
      fmt::format("{} {}", topic, ++batches_), after,
      [&folder = folder_, additions = std::move(additions)] { store_replays(folder, additions); });
}

std::optional<std::vector<Entry>> HistoryFiles::read_some() {
  if (!unread_) unread_ = stems_in(folder_, "history-", {".jsonl", ".new", ".previous"});
  if (unread_->empty()) return std::nullopt;
  const std::string name = unread_->extract(unread_->begin()).value();
  StoredMonth month{folder_, name, folder_.lock_shared_files()};
  reporter_.report(month.file, month.reading);
  reporter_.report(month.file, month.found.faults);
  if (!month.found.faults.empty())
    outbox_.put("mend " + name, {}, [&folder = folder_, name] { store_month(folder, name, {}); });
  return std::move(month.found.entries);
}

bool HistoryFiles::has_replay(const Entry& entry) const {
  return !folder_.path().empty() && is_there(folder_.path() / (replay_name_of(entry) + ".json"));
}

std::optional<Record> HistoryFiles::read_replay(const Entry& entry) {
  try {
    return format::read_record(
        document_in(bytes_of(folder_.path() / (replay_name_of(entry) + ".json"))));
  } catch (const std::invalid_argument& error) {
    reporter_.log(replay_name_of(entry) + ".json cannot be used: " + error.what());
    return std::nullopt;
  }
}

}  // namespace pyramides::storage
