#pragma once

#include <memory>

#include "match/record.hpp"
#include "rules/pyramidsis/par.hpp"

/// Today's deals, which follow from the date alone.
namespace pyramides {

/// 20261225. It is also the number of that day's deals.
using Day = int;

constexpr int year_of(Day day) { return day / 10000; }
constexpr int month_of(Day day) { return day / 100 % 100; }
/// The first day of the month that is `months` from that day's.
constexpr Day first_of_month(Day day, int months = 0) {
  const int count = year_of(day) * 12 + month_of(day) - 1 + months;
  return count / 12 * 10000 + (count % 12 + 1) * 100 + 1;
}
int days_in_month(Day day);
/// 0 for Monday.
int weekday_of(Day day);
Day day_before(Day day);

/// Thrifty play misses its par on most days, and the par can be proven: see docs/beyond.md.
inline constexpr pyramidsis::Options daily_puzzle{.players = 1, .hand = 3, .open_pile = true};
inline constexpr grand::Options daily_search{.players = 1, .cards = 18, .sandstorms = true};

// Their forms for little ones.
inline constexpr pyramidsis::Options small_daily_puzzle{
    .players = 1, .cards = pyramidsis::small_deck, .hand = 3, .open_pile = true};
inline constexpr grand::Options small_daily_search{.players = 1, .cards = 12};

/// `game` is Pyramidsis or Grand. A player of the little path gets the small form.
Record daily_game(GameKind game, Day day, const Player& player);
/// Of a finished game: 0 unless it is a day's puzzle, and 1 if hints solved it.
int daily_stars(const Record& finished);

/// The same, for a caller that must not keep its screen waiting at the last move.
class DailyJudge {
 public:
  /// It is Pyramidsis for one, outside the expedition.
  static bool has_par(const Record& game);
  /// One slice of the search for the par, if that game in progress has one.
  void prepare(const Record& game);
  /// The same, and then the par if it has been found.
  std::optional<int> par_of(const Record& game);
  /// Does what is left of the search.
  int stars(const Record& finished);

 private:
  /// The puzzle whose par is sought.
  std::optional<std::pair<pyramidsis::Options, pyramidsis::Deal>> puzzle_;
  std::unique_ptr<pyramidsis::ParSearch> search_;
  std::optional<pyramidsis::Par> par_;
};

}  // namespace pyramides
