#pragma once

#include "match/family.hpp"
#include "rules/pyramidsis/par.hpp"
#include "scenes/plan.hpp"
#include "text/translator.hpp"

namespace pyramides::scenes {

/// Who has won a finished game, and what the host says of it.
class Verdict {
 public:
  /// All three must outlive it.
  Verdict(const Record& record, const std::optional<pyramidsis::Par>& par, Family& family);

  /// With the first leg of a return match added.
  [[nodiscard]] const std::vector<int>& totals() const { return totals_; }
  [[nodiscard]] const std::vector<Seat>& winners() const { return winners_; }
  /// Null unless it was Grand Ramsès for one.
  [[nodiscard]] const grand::View* lone_search() const;

  [[nodiscard]] std::string headline(const text::Translator& tr) const;
  [[nodiscard]] std::string kind_word(const text::Translator& tr) const;

 private:
  [[nodiscard]] std::string search_word(const grand::View& table, const text::Translator& tr) const;

  const Record& record_;
  const std::optional<pyramidsis::Par>& par_;
  Family& family_;
  Plan plan_;
  std::vector<int> totals_;
  std::vector<Seat> winners_;
};

}  // namespace pyramides::scenes
