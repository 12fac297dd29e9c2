#include "scenes/parts/standing.hpp"

#include <algorithm>

#include "rules/lists.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/parts/dates.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/stage/game_entry.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

std::string what_it_is(const Standing& standing, const Context& context) {
  for (const StopBrief& stop : context.dealer.expedition()) {
    if (stop.id == standing.quest.stop) return context.tr(stop.place);
  }
  if (const auto trial = Trial::named(standing.quest.stop))
    return title_of(trial->kind, context.translator());
  if (standing.quest.day == 0) return entry_of(standing.game).title();
  return context.tr("Deal of {date}",
                    {{"date", date_words(standing.quest.day, 0, context.translator())}});
}

std::string when_it_was(const Standing& standing, const Context& context) {
  const std::string date = date_words(standing.day, context.today(), context.translator());
  return standing.remark.empty() ? date : standing.remark + ", " + date;
}

/// The names come first, if the line has room for them.
std::string who_and_when(const Page& page, const Standing& standing, double width,
                         const Context& context) {
  std::string names;
  for (const Player& player : standing.seats)
    names += (names.empty() ? "" : ", ") + name_of(player, page.tr);
  const std::string when = when_it_was(standing, context);
  const std::string both = names + " – " + when;
  return page.text_width(both, std::max(page.least_text(), 0.85 * font::caption)) <= width ? both
                                                                                           : when;
}

void draw_seat(Page& page, const Standing& standing, Seat seat, const Rect& face) {
  const bool has_won = contains(standing.winners, seat);
  draw_avatar(page, standing.seats[seat], face, has_won);
  const std::string score = std::to_string(standing.scores[seat]);
  const double height = std::max(38.0, face.w * 0.4);
  const double width = height * (0.55 + 0.45 * count_of(score));
  badge(page, Rect::around(face.at(0.86, 0.82) - ui::Vec{(width - height) / 2, 0}, width, height),
        score);
  if (has_won)
    page.sprite("effects/crown", Rect::around(face.at(0.2, 0.06), face.w * 0.5, face.w * 0.35),
                {.angle = -28});
}

}  // namespace

std::string title_of(const CupGame& game, const text::Translator& tr) {
  return tr("Cup, game {number} of {games}",
            {{"number", std::to_string(game.number)}, {"games", std::to_string(game.games)}});
}

Standing standing_of(const household::GameSummary& game, const text::Translator& tr) {
  std::string remark;
  if (game.leg > 0) remark = game.leg == 1 ? tr("First game") : tr("Second game");
  if (game.cup) remark = title_of(*game.cup, tr);
  if (game.is_practice) remark = tr("Practice");
  if (game.replaced) remark = tr("Replaced");
  return {game.game, game.quest, remark, game.day, game.seats, game.scores};
}

std::string words_of(const Standing& standing, const Context& context) {
  const text::Translator tr = context.translator();
  std::string words = entry_of(standing.game).title();
  if (const std::string what = what_it_is(standing, context); what != words) words += ", " + what;
  for (Seat seat = 0; seat < count_of(standing.seats); ++seat) {
    words += ", " + tr("{name}: {total}", {{"name", name_of(standing.seats[seat], tr)},
                                           {"total", std::to_string(standing.scores[seat])}});
  }
  for (const Seat seat : standing.winners)
    words += ", " + tr("won by {name}", {{"name", name_of(standing.seats[seat], tr)}});
  if (standing.stars) words += ", " + tr.plural("{n} star", "{n} stars", *standing.stars);
  return words + ", " + when_it_was(standing, context);
}

void draw_standing(Page& page, const Standing& standing, Rect room, const Context& context) {
  // A narrow row has the faces under the words.
  const bool is_stacked = room.w < 4.4 * room.h && page.screen.narrow();
  Rect beneath = is_stacked ? room.cut_bottom(room.h - 72 - space::tight, space::tight) : Rect{};
  page.sprite("brand/" + to_text(standing.game),
              room.cut_left(std::min(room.h * 4 / 3, room.w * 0.2), space::snug).fit(4.0 / 3));
  const int places = count_of(standing.seats) + (standing.stars ? 1 : 0);
  const double pitch = is_stacked ? std::min(beneath.h + space::wide, beneath.w / places)
                                  : std::min(room.h + space::tight, room.w * 0.6 / places);
  const auto faces = grid(
      is_stacked ? beneath.cut_left(pitch * places) : room.cut_right(pitch * places, space::snug),
      places, places, space::tight);
  for (Seat seat = 0; seat < count_of(standing.seats); ++seat)
    draw_seat(page, standing, seat, faces[seat].fit(1).scaled(0.92));
  if (standing.stars) star_row(page, faces.back().fit(3), *standing.stars);

  room = room.at_most(room.w, 96);
  page.text(what_it_is(standing, context), room.cut_top(room.h * 0.54),
            {.size = font::detail, .colour = theme::pale_gold, .align = Align::Left});
  page.text(who_and_when(page, standing, room.w, context), room,
            {.size = font::caption, .colour = theme::cream, .align = Align::Left});
}

}  // namespace pyramides::scenes
