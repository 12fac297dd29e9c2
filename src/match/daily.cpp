#include "match/daily.hpp"

namespace pyramides {
namespace {

/// Null unless it is a game with a par.
const Match<pyramidsis::Pyramidsis>* puzzle_of(const Record& game) {
  if (!game.quest.stop.empty() || game.seats.size() > 1) return nullptr;
  return std::get_if<Match<pyramidsis::Pyramidsis>>(&game.match);
}

}  // namespace

int days_in_month(Day day) {
  const int year = year_of(day);
  const bool is_leap = year % 4 == 0 && (year % 100 != 0 || year % 400 == 0);
  return std::array{31, is_leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}.at(
      month_of(day) - 1);
}

int weekday_of(Day day) {
  // Years are counted from March, so that the leap day comes last.
  const int year = year_of(day) - (month_of(day) < 3 ? 1 : 0);
  const int month = (month_of(day) + 9) % 12;
  return (year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5 + day % 100 + 1) % 7;
}

Day day_before(Day day) {
  if (day % 100 > 1) return day - 1;
  const Day month = first_of_month(day, -1);
  return month + days_in_month(month) - 1;
}

Record daily_game(GameKind game, Day day, const Player& player) {
  const auto seed = static_cast<Seed>(day);
  const bool is_small = player.little_path;
  return {
      .match =
          game == GameKind::Grand
              ? AnyMatch{Match<grand::Grand>{is_small ? small_daily_search : daily_search, seed}}
              : Match<pyramidsis::Pyramidsis>{is_small ? small_daily_puzzle : daily_puzzle, seed},
      .seats = {player},
      .seed = seed,
      .quest = {.day = day, .is_small = is_small}};
}

int daily_stars(const Record& finished) { return DailyJudge{}.stars(finished); }

void DailyJudge::prepare(const Record& game) {
  const auto* puzzle = puzzle_of(game);
  if (puzzle == nullptr) return;
  if (!puzzle_ || puzzle_->first != puzzle->options() || puzzle_->second != puzzle->dealt()) {
    puzzle_.emplace(puzzle->options(), puzzle->dealt());
    search_ = std::make_unique<pyramidsis::ParSearch>(puzzle->options(), puzzle->dealt());
    par_.reset();
  }
  if (!par_) par_ = search_->advance_a_little();
}

bool DailyJudge::has_par(const Record& game) { return puzzle_of(game) != nullptr; }

std::optional<int> DailyJudge::par_of(const Record& game) {
  prepare(game);
  return has_par(game) && par_ ? std::optional{par_->score} : std::nullopt;
}

int DailyJudge::stars(const Record& finished) {
  if (finished.quest.day == 0 || puzzle_of(finished) == nullptr) return 0;
  if (finished.hints > 0) return 1;
  do {
    prepare(finished);
  } while (!par_);
  return pyramidsis::stars(finished.scores()[0], par_->score);
}

}  // namespace pyramides
