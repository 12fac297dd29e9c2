#include "household/coach.hpp"
#include "rules/lists.hpp"
#include "scenes/family/member_parts.hpp"
#include "scenes/parts/buttons.hpp"
#include "scenes/parts/faces.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class LookDialog : public Dialog {
 public:
  LookDialog(Context& context, Player player)
      : Dialog{context, "look"}, player_{std::move(player)} {}

  void build(Page& page) override {
    Rect room = frame(page, {{760, page.screen.low() ? 540 : 640.0}, 680, 860}, player_.name);
    done_button(page, last_button(page, room));
    const auto restyle = [this](const Player& changed) {
      context_.members().restyle(player_ = changed);
    };
    face_button(page, context_, player_, room.cut_top(140, space::snug).fit(1), restyle);
    look_picker(page, room, player_, context_.household.roster, restyle);
  }

 private:
  Player player_;
};

void draw_beaten(Page& page, const std::string& id, const Tally& tally, const Rect& room) {
  std::string names;
  const int levels = count_of(level_names);
  const auto places = grid(room, levels, levels, space::tight);
  for (int rank = 0; rank < levels; ++rank) {
    const auto level = static_cast<Level>(rank);
    const Rect face = places[rank].fit(1);
    const bool is_beaten = tally.beaten.contains(level);
    page.panel(face, theme::socket);
    page.sprite("characters/" + to_text(level), face.scaled(0.92), {.alpha = is_beaten ? 1 : 0.28});
    if (!is_beaten) continue;
    tick(page, Rect::around(face.at(0.84, 0.84), 32), 1);
    names += (names.empty() ? "" : ", ") + name_of(level, page.tr);
  }
  page.describe(id, room,
                names.empty() ? page.tr("No computer player beaten yet")
                              : page.tr("Has beaten: {names}", {{"names", names}}));
}

void draw_tally(Page& page, GameKind game, const Profile& profile,
                const household::Ratings::Figure& rated, const Rect& rect) {
  const Tally& tally = profile.tallies.at(static_cast<int>(game));
  const std::string best =
      entry_of(game).best_score(profile, page.tr).value_or(page.tr("No best score yet"));
  const std::string id = to_text(game);
  plaque(page, rect, 0);
  Rect room = rect.inset(page.screen.gap + space::hair, page.screen.gap);
  Rect foot = room.cut_bottom(std::min(72.0, room.h * 0.32), space::tight);
  page.icon("trophy", foot.cut_left(52, space::snug), theme::pale_gold);
  if (rated.matches > 0) {
    Rect corner = foot.cut_right(124, space::tight);
    const std::string rating = std::to_string(std::lround(rated.rating.value));
    page.describe(id + "-rating", corner, page.tr("Rating: {rating}", {{"rating", rating}}));
    page.sprite("characters/match", corner.cut_left(44, space::hair).fit(1));
    page.text(rating, corner, {.size = font::detail, .colour = theme::pale_gold});
  }
  draw_beaten(page, id + "-beaten", tally, foot.cut_left(std::min(320.0, foot.w)));
  const std::string games = page.tr.plural("{n} game", "{n} games", tally.games) + ", " +
                            page.tr.plural("{n} win", "{n} wins", tally.wins);
  // In a tile that is not long, the figures run under the picture.
  const bool is_long = room.w > 3 * room.h;
  Rect head = is_long ? Rect{} : room.cut_top(std::clamp(room.h - 100, 40.0, 110.0), space::hair);
  Rect& beside_the_picture = is_long ? room : head;
  page.sprite(
      "brand/" + id,
      beside_the_picture.cut_left(std::min(beside_the_picture.h * 4 / 3, room.w * 0.3), space::snug)
          .fit(4.0 / 3));
  if (is_long) head = room.cut_top(room.h / 3);
  const Rect middle = room.cut_top(std::min(room.h / 2, std::max(32.0, room.h - 64)));
  page.label(id + "-title", entry_of(game).title(), head,
             {.size = font::body, .colour = theme::pale_gold, .align = Align::Left});
  page.label(id + "-games", games, middle, {.size = font::detail, .align = Align::Left});
  page.label(id + "-best", best, room, {.size = font::caption, .align = Align::Left});
}

class ProfileScene : public SubScreen {
 public:
  ProfileScene(Context& context, const std::string& member_id)
      : SubScreen{context, "profile", family_scene},
        shown_{context.household.profile_of({.id = member_id})},
        coach_{context.household, context.bots, shown_.player} {}

  void advance(double /*seconds*/) override {
    if (coach_.work()) shown_ = context_.household.profile_of(shown_.player);
  }

  [[nodiscard]] Activity activity() const override {
    return coach_.games_left() > 0 ? Activity::Thinking : Activity::Resting;
  }

  void build(Page& page) override {
    if (const auto* member = context_.household.roster.find(shown_.player.id))
      shown_.player = member->player;
    Rect room = frame(page, shown_.player.name, 2);
    corner_buttons(page);
    const bool portrait = page.screen.portrait;
    Rect own = portrait ? room.cut_top(2 * page.screen.touch + 24, space::snug)
                        : room.cut_left(page.screen.low() ? 240 : 330, space::wide);
    draw_avatar(
        page, shown_.player,
        (portrait ? own.cut_left(own.w * 0.22, space::usual)
                  : own.cut_top(std::min(240.0, own.h - 4 * (page.screen.touch + space::snug)),
                                space::snug))
            .fit(1),
        true);
    buttons(page, grid(portrait ? own : own.cut_top(std::min(own.h, 440.0)), 4, portrait ? 2 : 1,
                       space::snug));

    const auto places = grid(room, count_of(all_games) + 1, portrait ? 1 : 2, page.screen.gap);
    for (const GameKind game : all_games) {
      draw_tally(page, game, shown_, context_.household.ratings().of(shown_.player, game),
                 places[index_in(all_games, game)]);
    }
    chart_panel(page, places.back());
  }

 private:
  /// It opens on the first chart that has a bar.
  void chart_panel(Page& page, const Rect& rect) {
    std::vector<PercentChart> charts;
    for (const GameKind game : all_games) {
      if (auto chart = entry_of(game).chart(shown_, page.tr)) charts.push_back(std::move(*chart));
    }
    const auto has_bars = [](const PercentChart& chart) { return !chart.percents.empty(); };
    const int first =
        static_cast<int>(std::find_if(charts.begin(), charts.end(), has_bars) - charts.begin());
    const int index = chosen_chart_.value_or(first) % count_of(charts);
    plaque(page, rect, 0);
    Rect room = rect.inset(space::snug);
    icon_button(page,
                {.id = "next-chart",
                 .rect = Rect::around(room.cut_right(page.screen.touch, space::tight).centre(),
                                      page.screen.touch),
                 .label = charts[(index + 1) % count_of(charts)].title,
                 .on_tap = [this, index] { chosen_chart_ = index + 1; }},
                "next");
    draw_chart(page, charts[index], room);
  }

  void corner_buttons(Page& page) {
    const auto take_age = [this](const std::optional<Player>& aged) {
      if (aged) context_.members().restyle(*aged);
      context_.close();
    };
    icon_button(
        page,
        {.id = "age",
         .rect = corner_button(page.screen, 1),
         .label = page.tr("How old are you?"),
         .on_tap = [this,
                    take_age] { context_.show(age_dialog(context_, shown_.player, take_age)); }},
        "ages");
    page.invite("museum");
    const auto come_back = [id = shown_.player.id](Context& context) {
      return profile_scene(context, id);
    };
    icon_button(page,
                {.id = "museum",
                 .rect = corner_button(page.screen, 1, Align::Right),
                 .label = page.tr("Museum"),
                 .on_tap =
                     [this, come_back] {
                       context_.show(museum_scene(context_, shown_.player, come_back));
                     }},
                "museum");
  }

  void buttons(Page& page, const std::vector<Rect>& places) {
    const auto button = [&](int place, const char* id, std::string label, const char* icon,
                            ScenePtr (ProfileScene::*dialog)()) {
      text_button(page,
                  {.id = id,
                   .rect = places[place],
                   .label = std::move(label),
                   .on_tap = [this, dialog] { context_.show((this->*dialog)()); }},
                  icon);
    };
    button(0, "name", page.tr("Rename"), "pencil", &ProfileScene::renaming);
    button(1, "look", page.tr("Animal"), "palette", &ProfileScene::restyling);
    button(2, "helps", page.tr("Assists"), "lifebuoy", &ProfileScene::helping);
    button(3, "delete", page.tr("Delete"), "trash", &ProfileScene::deleting);
  }

  ScenePtr renaming() {
    return name_dialog(context_, shown_.player, [this](const std::string& name) {
      return context_.members().rename(shown_.player.id, name);
    });
  }

  ScenePtr restyling() { return std::make_unique<LookDialog>(context_, shown_.player); }

  ScenePtr helping() {
    return helps_dialog(context_, shown_.player.helps, [this](const Helps& helps) {
      shown_.player.helps = helps;
      context_.members().restyle(shown_.player);
    });
  }

  ScenePtr deleting() {
    return delete_dialog(context_, context_.tr("Delete {name}?", {{"name", shown_.player.name}}),
                         [this] {
                           context_.members().remove(shown_.player.id);
                           leave();
                         });
  }

  /// A copy, which can still be drawn as the scene leaves after a deletion.
  Profile shown_;
  household::Coach coach_;
  std::optional<int> chosen_chart_;
};

}  // namespace

ScenePtr profile_scene(Context& context, const std::string& member_id) {
  return std::make_unique<ProfileScene>(context, member_id);
}

}  // namespace pyramides::scenes
