#include "scenes/league/tally.hpp"

#include "household/league.hpp"
#include "rules/lists.hpp"
#include "scenes/parts/faces.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {

std::optional<household::Cup> find_cup(const Context& context, const std::string& id) {
  for (household::Cup& cup : cups_in(context.household.history)) {
    if (cup.id == id) return std::move(cup);
  }
  return std::nullopt;
}

std::optional<RunningTally> running_tally(const Context& context, const Plan& plan,
                                          household::Time time) {
  if (auto cup = plan.cup ? find_cup(context, plan.cup->id) : std::nullopt;
      cup && cup->seats() == plan.seats()) {
    cup->played.resize(std::min(count_of(cup->played), plan.cup->number));
    RunningTally tally{.is_cup = true};
    for (Seat seat = 0; seat < cup->seats(); ++seat) tally.counts.push_back(cup->total(seat));
    return tally;
  }
  auto evening = evening_tally(context.household,
                               {plan.players.begin(), plan.players.begin() + plan.seats()}, time);
  if (evening.matches < 2) return std::nullopt;
  return RunningTally{.counts = std::move(evening.wins)};
}

void draw_tally(Page& page, const RunningTally& tally, const Plan& plan, const Rect& row) {
  const std::string title = tally.is_cup ? page.tr("Points for the cup") : page.tr("Wins so far");
  const int seats = count_of(tally.counts);
  std::string words = title;
  for (Seat seat = 0; seat < seats; ++seat) {
    words += ", " + page.tr("{name}: {total}", {{"name", name_of(plan.players[seat], page.tr)},
                                                {"total", std::to_string(tally.counts[seat])}});
  }
  page.describe("tally", row, words);
  page.panel(row, theme::edged(theme::rounded(theme::plaque, 24), theme::gold, 3));
  Rect room = row.inset(space::usual, space::tight).at_most(row.w, 64);
  page.sprite(tally.is_cup ? "effects/cup" : "effects/crown",
              room.cut_left(room.h, space::snug).fit(tally.is_cup ? 1 : 1 / 0.7));
  const auto places = grid(room.cut_right(std::min(room.w, seats * 116.0), space::tight), seats,
                           seats, space::tight);
  for (Seat seat = 0; seat < seats; ++seat) {
    Rect place = places[seat];
    draw_avatar(page, plan.players[seat],
                place.cut_left(std::min(place.h, place.w / 2), space::hair).fit(1));
    page.text(std::to_string(tally.counts[seat]), place,
              {.size = font::heading, .colour = theme::pale_gold});
  }
  if (page.text_width(title, page.least_text()) < room.w)
    page.text(title, room, {.size = font::detail, .align = Align::Left});
}

}  // namespace pyramides::scenes
