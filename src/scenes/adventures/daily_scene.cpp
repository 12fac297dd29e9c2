#include "household/league.hpp"
#include "rules/lists.hpp"
#include "rules/notation.hpp"
#include "scenes/adventures/travel.hpp"
#include "scenes/parts/dates.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// Of the deals for little ones, or of the others.
DayResult result_on(Day day, const Profile& profile, bool is_small) {
  const auto& days = is_small ? profile.small_days : profile.days;
  const auto found = days.find(day);
  return found != days.end() ? found->second : DayResult{};
}

/// The puzzle gives stars, and the search counts misses. Nothing if it has not been played.
std::optional<int> figure_in(GameKind game, const DayResult& result) {
  if (game != GameKind::Pyramidsis) return result.mistakes;
  return result.stars > 0 ? std::optional{result.stars} : std::nullopt;
}

std::string figure_words(GameKind game, std::optional<int> figure, const text::Translator& tr) {
  if (!figure) return tr("Not played yet");
  return game == GameKind::Pyramidsis ? tr.plural("{n} star", "{n} stars", *figure)
                                      : tr.plural("{n} miss", "{n} misses", *figure);
}

/// A member's face above his result, which is that of the other form if he has played only that.
void draw_day_of_member(Page& page, const std::string& id, const Profile& profile, GameKind game,
                        Day day, bool is_small, Rect room) {
  auto figure = figure_in(game, result_on(day, profile, is_small));
  if (!figure) figure = figure_in(game, result_on(day, profile, is_small = !is_small));
  const std::string words =
      page.tr("{name}: {total}",
              {{"name", profile.player.name}, {"total", figure_words(game, figure, page.tr)}});
  page.describe(id, room, figure && is_small ? words + ", " + page.tr("Small deal") : words);
  const Rect beneath = room.cut_bottom(30);
  const Rect face = room.fit(1);
  {
    const Group waiting{page, {.alpha = figure ? 1 : 0.45}};
    draw_avatar(page, profile.player, face, figure.has_value());
  }
  if (figure && is_small)
    page.sprite("ages/little", Rect::around(face.at(0.96, 0.4), face.w * 1.1));
  if (figure && game == GameKind::Pyramidsis) return star_row(page, beneath.fit(3), *figure);
  page.text(figure ? std::to_string(*figure) : "–", beneath, {.size = font::caption});
}

void draw_day(Page& page, const Rect& rect, Day day, const Profile& profile, bool is_chosen,
              bool has_come) {
  page.panel(rect, is_chosen ? theme::edged(theme::flat(theme::deep_night, 10), theme::pale_gold, 4)
                             : theme::edged(theme::flat(theme::deep_night, 10), theme::dusk,
                                            has_come ? 2.5 : 0));
  Rect room = rect.inset(space::hair, 2);
  const double beneath = std::min(room.h * 0.46, room.h - page.least_text() - 1);
  const auto marks = grid(room.cut_bottom(beneath).at_most(64, 32), 2, 2, space::hair);
  page.text(std::to_string(day % 100), room,
            {.size = font::caption, .colour = has_come ? theme::cream : theme::mist});
  for (const bool is_small : {false, true}) {
    const DayResult result = result_on(day, profile, is_small);
    if (result.stars > 0) page.sprite("effects/star", marks[0].fit(1));
    if (result.mistakes) page.sprite("board/pyramid", marks[1].fit(1));
  }
}

bool has_played(const Profile& profile, Day day) {
  return profile.days.contains(day) || profile.small_days.contains(day);
}

class DailyScene : public SubScreen {
 public:
  explicit DailyScene(Context& context)
      : SubScreen{context, "daily", adventures_scene},
        today_{context.today()},
        day_{today_},
        month_{first_of_month(today_)} {
    context.household.settings.daily_seen = today_;
  }

  [[nodiscard]] std::optional<double> changes_in() const override {
    return context_.seconds_to_midnight();
  }

  bool take_change() override {
    const Day now = context_.today();
    if (std::exchange(today_, now) == now) return false;
    context_.household.settings.daily_seen = day_ = today_;
    month_ = first_of_month(today_);
    return true;
  }

  void build(Page& page) override {
    Rect room = frame(
        page, day_ == today_ ? page.tr("Today’s deal") : date_words(day_, today_, page.tr), 2);
    little_button(page, context_, page.tr("Small deal"));
    Rect own = page.screen.portrait
                   ? room.cut_top(room.h * 0.49, page.screen.gap)
                   : room.cut_left(std::min(680.0, room.w * 0.52), page.screen.gap);
    const Profile& profile = context_.household.profile_of(traveller(context_));
    Rect head = own.cut_top(page.screen.touch, page.screen.gap);
    streak(page, head.cut_right(head.w * 0.46, page.screen.gap),
           household::streak_of(profile, today_));
    traveller_button(page, context_, head);
    const auto places = grid(own, 2, 1, page.screen.gap);
    deal_tile(page, GameKind::Pyramidsis, places[0], profile);
    deal_tile(page, GameKind::Grand, places[1], profile);
    calendar(page, room, profile);
  }

 private:
  static void streak(Page& page, const Rect& rect, int days) {
    plaque(page, rect, 0, theme::round);
    Rect room = rect.inset(space::usual, space::tight);
    page.sprite("effects/lamp", room.cut_left(std::min(room.h, 60.0), space::hair).fit(1),
                {.alpha = days > 0 ? 1 : 0.45});
    page.label("streak",
               days > 0 ? page.tr.plural("Lit for {n} day", "Lit for {n} days", days)
                        : page.tr("Play to light it"),
               room, {.size = font::detail});
  }

  void deal_tile(Page& page, GameKind game, const Rect& rect, const Profile& profile) {
    const Player player = traveller(context_);
    const auto figure = figure_in(game, result_on(day_, profile, player.little_path));
    const bool is_begun = !figure && context_.dealer.has_begun_daily(game, day_, player);
    const std::string words = is_begun ? page.tr("Begun") : figure_words(game, figure, page.tr);
    const auto play = [this, game, player] {
      context_.show(table_for(context_, context_.dealer.visit_daily(game, day_, player)));
    };
    Rect room = rect;
    const bool has_family = !context_.household.roster.members.empty();
    const Rect family = room.cut_bottom(has_family ? std::min(rect.h * 0.46, 124.0) : 0);
    const Group touched{page, page.control({.id = to_text(game),
                                            .rect = room,
                                            .label = entry_of(game).title(),
                                            .on_tap = play,
                                            .value = words})};
    page.panel(rect, theme::edged(theme::rounded(theme::plaque, 30), theme::gold, 5));
    if (has_family)
      family_row(page, game, Rect{family}.cut_top(family.h - space::snug).inset(space::usual, 0));
    room = room.inset(space::usual, space::tight);
    page.sprite("brand/" + to_text(game), room.cut_left(room.w * 0.3, space::snug).fit(4.0 / 3));
    room = room.at_most(room.w, 130);
    page.text(entry_of(game).title(), room.cut_top(room.h / 2, space::hair),
              {.size = font::heading, .colour = theme::pale_gold});
    if (figure && game == GameKind::Pyramidsis) {
      star_row(page, room.fit(3.2), *figure);
    } else {
      page.text(words, room, {.size = font::detail});
    }
    tick(page, Rect::around(rect.at(1, 0) + Vec{-20, 20}, 52), figure ? 1 : 0);
  }

  void family_row(Page& page, GameKind game, const Rect& row) const {
    const auto& members = context_.household.roster.members;
    const int count = std::min(count_of(members), largest_family);
    const auto places = grid(row.at_most(count * 110, row.h), count, count, space::hair);
    for (int index = 0; index < count; ++index) {
      draw_day_of_member(page, to_text(game) + "-member-" + std::to_string(index),
                         context_.household.profile_of(members[index].player), game, day_,
                         traveller(context_).little_path, places[index]);
    }
  }

  /// Of the month on show, before the chosen day if it has one. Otherwise it is today.
  [[nodiscard]] Day missed_day(const Profile& profile) const {
    const Day next_month = month_ + days_in_month(month_);
    for (Day day = std::min(first_of_month(day_) == month_ ? day_ : next_month, today_) - 1;
         day >= month_; --day) {
      if (!has_played(profile, day)) return day;
    }
    return today_;
  }

  [[nodiscard]] int weeks() const { return (weekday_of(month_) + days_in_month(month_) + 6) / 7; }

  /// A finger chooses any day that has come, and a key steps through those that were missed.
  Node day_picker(const Page& page, const Rect& area, const Profile& profile) {
    const auto choose_at = [this, area](Vec finger) {
      const auto part = [](double along, int count) {
        return std::clamp(static_cast<int>(along * count), 0, count - 1);
      };
      const int cell =
          7 * part((finger.y - area.y) / area.h, weeks()) + part((finger.x - area.x) / area.w, 7);
      const Day day = month_ + cell - weekday_of(month_);
      if (day < month_ || day >= month_ + days_in_month(month_)) return;
      if (day > today_)
        return context_.feedback.refuse("days", context_.tr("That day has not come yet."));
      day_ = day;
    };
    return {.id = "days",
            .rect = area,
            .label = page.tr("Choose a day"),
            .on_tap = [this, missed = missed_day(profile)] { day_ = missed; },
            .value = date_words(day_, today_, page.tr),
            .on_point = choose_at};
  }

  void month_button(Page& page, const Rect& rect, int step) {
    const Day wanted = first_of_month(month_, step);
    const bool exists = wanted <= today_ && wanted >= first_of_month(today_, -24);
    icon_button(page,
                {.id = step < 0 ? "previous" : "next",
                 .rect = rect,
                 .label = step < 0 ? page.tr("Previous month") : page.tr("Next month"),
                 .on_tap = [this, wanted] { month_ = wanted; },
                 .refusal = ui::at_the_end(page.tr, exists),
                 .value = month_name(month_, page.tr)},
                step < 0 ? "back" : "next");
  }

  void calendar(Page& page, const Rect& rect, const Profile& profile) {
    plaque(page, rect, 0);
    Rect room = rect.inset(page.screen.gap + space::hair, page.screen.gap);
    Rect head = room.cut_top(page.screen.touch, space::hair);
    month_button(page, head.cut_left(head.h, space::tight), -1);
    month_button(page, head.cut_right(head.h, space::tight), 1);
    page.label("month", month_name(month_, page.tr), head,
               {.size = font::heading, .colour = theme::pale_gold});
    // TRANSLATORS: The initials of the days, from Monday to Sunday, with a space between them.
    const std::string initials = page.tr("M T W T F S S");
    const auto names = notation::words(initials);
    const auto heads = grid(room.cut_top(36, space::hair), 7, 7, space::hair);
    for (int day = 0; day < std::min(count_of(names), 7); ++day)
      page.text(names[day], heads[day], {.size = font::caption, .colour = theme::mist});

    const Rect note = room.cut_bottom(34, space::hair);
    const auto cells = grid(room, 7 * weeks(), 7, space::hair);
    page.control(day_picker(page, room, profile));
    int played = 0;
    for (Day day = month_; day < month_ + days_in_month(month_); ++day) {
      played += has_played(profile, day) ? 1 : 0;
      draw_day(page, cells[weekday_of(month_) + day - month_], day, profile, day == day_,
               day <= today_);
    }
    page.label("calendar", page.tr.plural("{n} day played", "{n} days played", played), note,
               {.size = font::detail, .align = Align::Right});
  }

  Day today_;
  /// Whose deals are on offer.
  Day day_;
  Day month_;
};

}  // namespace

ScenePtr daily_scene(Context& context) { return std::make_unique<DailyScene>(context); }

}  // namespace pyramides::scenes
