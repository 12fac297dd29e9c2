#include "scenes/verdict.hpp"

#include "rules/lists.hpp"
#include "scenes/player.hpp"

namespace pyramides::scenes {

Verdict::Verdict(const Record& record, const std::optional<pyramidsis::Par>& par, Family& family)
    : record_{record},
      par_{par},
      family_{family},
      plan_{plan_of(record)},
      totals_{record.scores()},
      winners_{record.winners()} {
  if (record.first_leg.empty()) return;
  for (Seat seat = 0; seat < plan_.seats(); ++seat) totals_[seat] += record.first_leg[seat];
  winners_ = pyramidsis::leaders(totals_);
}

const grand::View* Verdict::lone_search() const {
  const auto* match = std::get_if<Match<grand::Grand>>(&record_.match);
  return match != nullptr && plan_.seats() == 1 ? &match->state().open : nullptr;
}

std::string Verdict::search_word(const grand::View& table, const text::Translator& tr) const {
  const auto& records = family_.profile_of(plan_.players[0]).fewest_mistakes;
  const auto best = records.find(table.options.cards);
  if (best == records.end() || best->second > table.mistakes[0])
    return tr("All my treasures are found!");
  if (best->second == table.mistakes[0]) return tr("That is your record! Can you beat it?");
  return tr.plural("Your record is {n} miss. Another try?",
                   "Your record is {n} misses. Another try?", best->second);
}

std::string Verdict::headline(const text::Translator& tr) const {
  const text::Values values{{"name", name_of(plan_.players.at(winners_.front()), tr)}};
  if (par_) return tr("Well built, {name}!", values);
  if (lone_search() != nullptr) return tr("Well played, {name}!", values);
  if (winners_.size() > 2) return tr("You all win!");
  if (record_.awaits_second_leg())
    return winners_.size() > 1 ? tr("All square!") : tr("{name} leads!", values);
  return winners_.size() > 1 ? tr("You both win!") : tr("{name} wins!", values);
}

std::string Verdict::kind_word(const text::Translator& tr) const {
  if (par_) {
    if (totals_[0] >= par_->score)
      return par_->proven ? tr("Nobody could have built it better!")
                          : tr("Even my architects did no better!");
    return tr("{score} out of {par}. A fine pyramid!",
              {{"score", std::to_string(totals_[0])}, {"par", std::to_string(par_->score)}});
  }
  if (const grand::View* table = lone_search()) return search_word(*table, tr);
  if (record_.awaits_second_leg())
    return tr("Now the other player starts. Both scores will count.");
  const auto people = plan_.people();
  const bool people_lost =
      !people.empty() && std::none_of(people.begin(), people.end(),
                                      [this](Seat seat) { return contains(winners_, seat); });
  if (people_lost) return tr("Well played! Even I lose sometimes. Another game?");
  if (plan_.game == GameKind::Pyramidsis)
    return tr("What a pyramid! It took you both to build it.");
  return people.size() == 1 ? tr("Thank you! Without you I would still be searching.")
                            : tr("Thank you all! Without you I would still be searching.");
}

}  // namespace pyramides::scenes
