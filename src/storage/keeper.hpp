#pragma once

#include <functional>
#include <memory>
#include <ostream>
#include <string>
#include <vector>

#include "household/household.hpp"
#include "storage/family_file.hpp"
#include "storage/game_files.hpp"
#include "storage/history_files.hpp"
#include "storage/settings_file.hpp"

namespace pyramides::storage {

/// Where and how a Keeper works.
struct Keeping {
  std::shared_ptr<const Folder> folder;
  /// The codes on offer.
  std::vector<std::string> languages;
  household::Time now = 0;
  /// Without one, a thread.
  std::unique_ptr<Writer> writer;
  /// There is no window, so another running copy is no news, and its games are read too.
  bool is_windowless = false;
};

/// Keeps a household and its shelf in one folder. It never fails: what goes wrong is told once, on
/// screen and to `errors`, and the game plays on.
///
/// A match is written in this order, each step only if those before it are done: its players, its
/// last move, its entry in the history, and the retirement of its file. So whatever is killed or
/// full, it is counted once, or is still to be finished.
class Keeper {
 public:
  /// Loads both, but for the history, which the household reads from it later.
  Keeper(Keeping keeping, household::Household& home, Shelf& shelf, std::ostream& errors);
  /// Writes what is left to write.
  ~Keeper();
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;

  /// Notes a change of the plan now, before a flag makes one that is not to be kept.
  void keep_plan();
  /// The language, the speed and the plan that the household has now are for this run alone, until
  /// somebody changes them.
  void keep_flags_temporary();
  /// Begins to write whatever has changed, without waiting. True once all of it is written, or has
  /// failed.
  bool keep();
  [[nodiscard]] bool has_failed() const { return has_failed_; }

 private:
  Document open(const std::string& name, const std::function<void(const std::string&)>& read);
  Document open_settings(const std::vector<std::string>& languages);
  Document open_plan();
  void write(Document& document, format::Json content, std::vector<std::string> after = {});
  void keep_settings();

  std::shared_ptr<const Folder> folder_;
  household::Household& household_;
  Shelf& shelf_;
  bool is_windowless_;
  Reporter reporter_;
  Outbox outbox_;
  /// A start that fails stores nothing.
  bool has_begun_ = false;
  bool has_failed_ = false;

  SettingsFile stored_;
  Document settings_file_;
  FamilyFile family_;
  Document plan_file_;
  Document outings_file_;
  HistoryFiles history_;
  GameFiles games_;
  // As last seen in the household.
  household::Settings settings_;
  household::Plan plan_;
  household::Outings outings_;

  /// Last, so that its thread ends while the rest is still there.
  std::unique_ptr<Writer> writer_;
};

}  // namespace pyramides::storage
