#pragma once

#include <optional>
#include <vector>

#include "match/pyramidsis_review.hpp"

namespace pyramides {

/// The coach's work on one finished game, for a caller that need not know which game it is.
class Examination {
 public:
  /// The coach has something to say of it.
  static bool applies_to(const Result& result) {
    return result.game == GameKind::Pyramidsis && result.quest.stop.empty();
  }

  Examination(const Record& finished, Seat seat, const Bots& bots)
      : review_{std::get<Match<pyramidsis::Pyramidsis>>(finished.match), {seat}, bots},
        seat_{seat} {}

  /// One slice. Gives the study once it is ready.
  std::optional<Study> advance() {
    review_.advance();
    return review_.study(seat_);
  }

 private:
  PyramidsisReview review_;
  Seat seat_;
};

}  // namespace pyramides
