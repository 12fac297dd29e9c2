#include "scenes/results/verdict.hpp"

#include <algorithm>

#include "rules/lists.hpp"
#include "scenes/parts/faces.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

Verdict::Verdict(household::FinishedGame finished)
    : id{finished.id},
      from_history{finished.from_history},
      record{std::move(finished.record)},
      plan{household::plan_of(record)},
      totals{record.totals()},
      winners{record.overall_winners()},
      stop{finished.stop},
      stop_stars{finished.stars},
      prizes{std::move(finished.prizes)},
      entry_id{std::move(finished.entry_id)},
      is_shared{finished.is_shared} {}

text::Values Verdict::winner(const text::Translator& tr) const {
  return {{"name", name_of(plan.players.at(winners.front()), tr)}};
}

std::string Verdict::headline(const text::Translator& tr) const {
  if (winners.size() > 1 && count_of(winners) < plan.seats()) {
    std::string first;
    for (int at = 0; at + 1 < count_of(winners); ++at)
      first += (at > 0 ? ", " : "") + name_of(plan.players.at(winners[at]), tr);
    return tr("{names} and {name} win!",
              {{"names", first}, {"name", name_of(plan.players.at(winners.back()), tr)}});
  }
  if (winners.size() > 2) return tr("You all win!");
  if (record.awaits_second_leg())
    return winners.size() > 1 ? tr("All square!") : tr("{name} leads!", winner(tr));
  return winners.size() > 1 ? tr("You both win!") : tr("{name} wins!", winner(tr));
}

std::string Verdict::kind_word(const text::Translator& tr) const {
  if (record.awaits_second_leg()) return tr("Now the other player starts. Both scores will count.");
  const auto people = plan.people();
  const bool people_lost =
      !people.empty() && std::none_of(people.begin(), people.end(),
                                      [this](Seat seat) { return contains(winners, seat); });
  return people_lost ? tr("Well played! Even I lose sometimes. Another game?") : thanks(tr);
}

std::string Verdict::thanks(const text::Translator& tr) const {
  return plan.people().size() == 1 ? tr("Thank you! Without you I would still be searching.")
                                   : tr("Thank you all! Without you I would still be searching.");
}

std::string Verdict::total_words(Seat seat, const text::Translator& tr) const {
  return tr.plural("{n} point", "{n} points", totals[seat]);
}

void Verdict::draw_row(Page& page, Seat seat, Rect room, double t) const {
  if (!record.first_leg.empty()) {
    page.text(
        std::to_string(record.first_leg[seat]) + " + " + std::to_string(record.scores()[seat]),
        room.cut_right(116, space::hair), {.size = font::detail, .align = Align::Right});
  }
  if (const auto target = par()) {
    const Rect rating = room.cut_right(std::min(168.0, room.w * 0.28), space::tight);
    page.describe("stars", rating, page.tr.plural("{n} star", "{n} stars", target->stars));
    star_row(page, rating, target->stars, t);
  }
  page.text(total_words(seat, page.tr),
            room.cut_right(std::min(196.0, room.w * 0.44), space::tight),
            {.size = font::heading, .colour = theme::pale_gold, .align = Align::Right});
  draw_name(page, plan.players[seat], room, {.size = font::heading, .align = Align::Left});
}

}  // namespace pyramides::scenes
