#pragma once

#include "rules/pyramidsis/par.hpp"
#include "scenes/context.hpp"

namespace pyramides::scenes {

/// One step of a lesson.
struct Cue {
  /// The only action that is taken next, in the protocol's words.
  std::string_view action;
  /// Marked `translatable`. Without one, the last line stays.
  std::string_view line;
};

/// What a table is played for, a real game or a lesson: where its moves go, and what follows it.
class Sitting {
 public:
  explicit Sitting(Record record) : record_{std::move(record)} {}
  virtual ~Sitting() = default;
  Sitting(const Sitting&) = delete;
  Sitting& operator=(const Sitting&) = delete;

  [[nodiscard]] const Record& record() const { return record_; }
  /// Null outside the expedition.
  [[nodiscard]] const Stop* stop() const { return stop_; }
  [[nodiscard]] std::optional<Seed> deal_number() const { return number_; }

  /// After each move or undo.
  virtual void commit(AnyMatch match) { record_.match = std::move(match); }
  virtual void count_hint() {}
  /// What was committed cannot be shown yet. `seconds` have passed since the last call.
  virtual bool holds_back(double /*seconds*/) { return false; }

  [[nodiscard]] virtual bool is_lesson() const { return false; }
  /// Null in a real game, and once a lesson has run out.
  [[nodiscard]] virtual const Cue* cue() const { return nullptr; }

  /// For Escape, and for the first of the corner buttons.
  virtual void interrupt() = 0;
  virtual void finish(std::optional<pyramidsis::Par> par) = 0;

 protected:
  Record record_;
  const Stop* stop_ = nullptr;
  std::optional<Seed> number_;
};

using SittingPtr = std::unique_ptr<Sitting>;

SittingPtr shelved_game(Context& context, Shelf::Id id);

/// The table of the sitting's game.
ScenePtr table(Context& context, SittingPtr sitting);

}  // namespace pyramides::scenes
