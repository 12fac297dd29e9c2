#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

/// A finished game, who has won it, and what its results say and show. Each game has its own.
class Verdict {
 public:
  /// A score to measure a lone player's against.
  struct Par {
    int score = 0;
    bool proven = false;
    /// The player's.
    int stars = 0;
  };

  explicit Verdict(household::FinishedGame finished);
  virtual ~Verdict() = default;
  Verdict(const Verdict&) = delete;
  Verdict& operator=(const Verdict&) = delete;

  [[nodiscard]] virtual std::string headline(const text::Translator& tr) const;
  /// The mascot's.
  [[nodiscard]] virtual std::string kind_word(const text::Translator& tr) const;
  /// "12 points".
  [[nodiscard]] virtual std::string total_words(Seat seat, const text::Translator& tr) const;
  [[nodiscard]] virtual bool has_par() const { return false; }
  /// Nothing until `seek_par` has found it.
  [[nodiscard]] virtual std::optional<Par> par() const { return std::nullopt; }
  [[nodiscard]] bool seeks_par() const { return has_par() && !par(); }
  /// One slice of the search.
  virtual void seek_par() const {}

  /// A seat's row, after its face. Stars grow in as `t` goes from 0 to 1.
  virtual void draw_row(Page& page, Seat seat, Rect room, double t) const;
  /// Cuts from the top of `room` what it needs for a picture of the game's end.
  virtual void draw_final_position(Page& /*page*/, Rect& /*room*/) const {}

  const GameId id;
  const bool from_history;
  const Record record;
  const Plan plan;
  /// With the first leg of a return match added.
  const std::vector<int> totals;
  const std::vector<Seat> winners;
  // As in a FinishedGame.
  const StopBrief* const stop;
  const int stop_stars;
  const std::vector<household::Prize> prizes;
  const std::string entry_id;
  const bool is_shared;

 protected:
  /// The kind word when a person has won, or none has played.
  [[nodiscard]] virtual std::string thanks(const text::Translator& tr) const;
  /// The first winner's name, as `{name}`.
  [[nodiscard]] text::Values winner(const text::Translator& tr) const;
};

using VerdictPtr = std::shared_ptr<const Verdict>;

}  // namespace pyramides::scenes
