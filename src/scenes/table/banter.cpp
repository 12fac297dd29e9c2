#include "scenes/table/banter.hpp"

#include <map>

#include "household/league.hpp"
#include "rules/lists.hpp"

namespace pyramides::scenes {

Banter::Banter(Context& context, const Plan& plan, bool is_allowed)
    : context_{context},
      plan_{plan},
      is_allowed_{is_allowed && !plan.people().empty() && count_of(plan.people()) < plan.seats()} {
  if (!is_allowed_) return;
  const household::Time now = context.dealer.sources().now();
  for (const household::Entry* entry : evening_until(context.household.history, now)) {
    std::map<Level, bool> has_won;
    for (const Result::Line& line : entry->result.lines) {
      if (line.player.bot) has_won[*line.player.bot] |= line.won;
    }
    for (const auto& [character, won] : has_won) {
      Evening& evening = evenings_.at(static_cast<int>(character));
      ++evening.matches;
      evening.wins += won ? 1 : 0;
    }
  }
}

std::optional<int> Banter::number_of_line(Level character, Occasion occasion) const {
  const auto [matches, wins] = evenings_.at(static_cast<int>(character));
  if (occasion == Occasion::Victory) return wins;
  if (occasion == Occasion::Defeat) return matches - wins;
  if (occasion == Occasion::Greeting || occasion == Occasion::Praise) return matches;
  // He talks of himself once a match: of a slip in one, and of a success in the next.
  if ((matches % 2 == 0) != (occasion == Occasion::Slip)) return std::nullopt;
  return matches / 2;
}

std::optional<Speech> Banter::say(Seat seat, Occasion occasion) {
  const Player& player = plan_.players.at(seat);
  // At instant speed nobody could read it.
  if (!is_allowed_ || !player.bot || context_.household.settings.motion.instant())
    return std::nullopt;
  const auto lines = lines_of(*player.bot, occasion);
  const auto number = number_of_line(*player.bot, occasion);
  if (!number || *number >= count_of(lines) || !context_.rivals_lines.insert(lines[*number]).second)
    return std::nullopt;
  // TRANSLATORS: A player speaks.
  return Speech{context_.tr("{name}: “{words}”", {{"name", name_of(player, context_.translator())},
                                                  {"words", context_.tr(lines[*number])}}),
                Mood::Glad, seat, true, player.bot};
}

std::optional<Speech> Banter::anybody_says(Occasion occasion) {
  for (Seat seat = 0; seat < plan_.seats(); ++seat) {
    if (auto speech = say(seat, occasion)) return speech;
  }
  return std::nullopt;
}

std::optional<Speech> Banter::greet() {
  has_greeted_ = true;
  return anybody_says(Occasion::Greeting);
}

std::optional<Speech> Banter::comment(Seat seat, bool went_well) {
  if (!has_greeted_) return std::nullopt;
  if (plan_.players.at(seat).bot) return say(seat, went_well ? Occasion::Success : Occasion::Slip);
  return went_well ? anybody_says(Occasion::Praise) : std::nullopt;
}

std::optional<Speech> Banter::take_leave(const std::vector<Seat>& winners) {
  // The winner of one game of a return match has not won yet, or may have lost.
  if (winners.size() != 1 || plan_.return_match) return std::nullopt;
  if (plan_.players.at(winners[0]).bot) return say(winners[0], Occasion::Victory);
  return anybody_says(Occasion::Defeat);
}

}  // namespace pyramides::scenes
