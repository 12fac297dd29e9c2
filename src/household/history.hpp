#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "household/sources.hpp"
#include "match/result.hpp"

namespace pyramides::household {

/// The history keeps the moves of so many matches, the latest.
inline constexpr int replays_kept = 100;

/// One finished match. Its lines name members by id alone.
struct Entry {
  /// Its game's id, a dash, and a fingerprint of the moves: the same wherever it is counted.
  std::string id;
  Time time = 0;
  /// The local date then.
  Day day = 0;
  Result result;

  /// Takes from another copy of itself what the coach has added there. True if that was anything.
  bool absorb(const Entry& other);

  bool operator==(const Entry&) const = default;
};

/// Where earlier matches lie.
class Archive {
 public:
  virtual ~Archive() = default;
  /// Some more entries, or nothing once all have been given.
  virtual std::optional<std::vector<Entry>> read_some() = 0;
  [[nodiscard]] virtual bool has_replay(const Entry& entry) const = 0;
  virtual std::optional<Record> read_replay(const Entry& entry) = 0;
};

/// Every finished match, once. Entries and their studies are only ever added, so two histories
/// merge by union.
class History {
 public:
  struct Addition {
    Entry entry;
    /// It may be null.
    std::shared_ptr<const Record> replay;
  };

  /// The archive is read bit by bit, or when it is first needed, so that no launch waits for it.
  void read_from(Archive* archive) { archive_ = archive; }
  /// False once there is no more to read.
  bool read_some() const;

  /// The oldest first.
  [[nodiscard]] const std::vector<Entry>& entries() const;
  /// Null if there is none.
  [[nodiscard]] const Entry* find(const std::string& entry_id) const;
  [[nodiscard]] bool has(const std::string& entry_id) const { return find(entry_id) != nullptr; }
  /// It grows with each change of the entries.
  [[nodiscard]] int revision() const;
  /// Some entry is an end of that game.
  [[nodiscard]] bool has_game(const std::string& game_id) const;

  /// An entry that is there already can only bring studies.
  void add(Addition addition);
  /// What is to be stored, since the last call.
  std::vector<Addition> take_additions() { return std::exchange(additions_, {}); }

  [[nodiscard]] bool has_replay(const Entry& entry) const;
  [[nodiscard]] std::optional<Record> replay(const Entry& entry) const;

 private:
  void insert(Entry entry) const;

  Archive* archive_ = nullptr;
  // Reading changes nothing that a caller can see.
  mutable bool is_read_ = false;
  mutable bool is_sorted_ = true;
  mutable std::vector<Entry> entries_;
  /// Of each entry among them, by its id.
  mutable std::map<std::string, std::size_t> places_;
  mutable int revision_ = 0;
  /// They wait for the archive, whose own copy of one comes first.
  mutable std::vector<Entry> unplaced_;
  std::vector<Addition> additions_;
  /// Those of this run, which the archive may not have yet.
  std::map<std::pair<Time, std::string>, std::shared_ptr<const Record>> replays_;
};

}  // namespace pyramides::household
