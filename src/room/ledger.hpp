#pragma once

#include <memory>
#include <string>

#include "room/bout.hpp"
#include "room/heading.hpp"

namespace pyramides::room {

/// All that is stored of a room. It is cheap to copy.
struct Ledger {
  std::shared_ptr<const Heading> heading;
  /// A line for each revision, from the deal of the oldest chapter on.
  std::string steps;
  int revision = 0;
  Time last_move = 0;

  /// The revision of the first of those steps.
  [[nodiscard]] int first_revision() const {
    return heading->chapters.empty() ? 1 : heading->chapters.front().dealt;
  }
  /// Where the step of that revision starts.
  [[nodiscard]] std::size_t offset_of(int step) const;
};

/// A game of a ledger, as of one revision. The room has one at the latest, and a device that has to
/// catch up gets its own.
class Reading {
 public:
  /// At the deal of the game that has that revision.
  Reading(const Ledger& ledger, int revision);

  /// To the next revision, which may be another game's deal.
  void advance(const Ledger& ledger);
  /// As `Bout::play`, at the end of the ledger.
  std::string play(const std::vector<Seat>& seats, const std::vector<std::string>& actions);

  [[nodiscard]] int revision() const { return revision_; }
  /// Its game is still kept, and starts where it did.
  [[nodiscard]] bool fits(const Ledger& ledger) const { return first_ == ledger.first_revision(); }
  [[nodiscard]] Bout& bout() const { return *bout_; }
  [[nodiscard]] std::string update_for(Device device, const Ledger& ledger) const;
  /// It holds every secret.
  [[nodiscard]] Record record(const Ledger& ledger) const;

 private:
  [[nodiscard]] const Chapter& chapter(const Ledger& ledger) const;

  int first_;
  int revision_;
  /// Of the next step.
  std::size_t offset_ = 0;
  std::unique_ptr<Bout> bout_;
};

}  // namespace pyramides::room
