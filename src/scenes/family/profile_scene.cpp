#include "rules/lists.hpp"
#include "scenes/common.hpp"
#include "scenes/family/members.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

constexpr int games_charted = 20;

class LookDialog : public Dialog {
 public:
  LookDialog(Context& context, Player player)
      : Dialog{context, "look"}, player_{std::move(player)} {}

  void build(Page& page) override {
    Rect room = frame(page, {760, 640}, player_.name);
    done_button(page, room.cut_bottom(84, 18).at_most(300, 84));
    draw_avatar(page, player_, room.cut_top(140, 14).fit(1), true);
    look_picker(page, room, player_,
                [this](const Player& changed) { restyle_member(context_, player_ = changed); });
  }

 private:
  Player player_;
};

void draw_beaten(Page& page, const std::string& id, const Tally& tally, const Rect& room) {
  std::string names;
  const int levels = count_of(level_names);
  const auto places = grid(room, levels, levels, 8);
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

void draw_tally(Page& page, GameKind game, const Tally& tally, const std::string& best,
                const Rect& rect) {
  const std::string id = to_text(game);
  plaque(page, rect, 0);
  Rect room = rect.inset(18, 12);
  Rect foot = room.cut_bottom(std::min(72.0, room.h * 0.32), 8);
  page.icon("trophy", foot.cut_left(52, 14), theme::pale_gold);
  draw_beaten(page, id + "-beaten", tally, foot.cut_left(320));
  page.sprite("brand/" + id, room.cut_left(room.w * 0.28, 12).fit(4.0 / 3));
  const auto lines = grid(room, 3, 1, 2);
  page.label(id + "-title", title_of(game), lines[0],
             {.size = 36, .colour = theme::pale_gold, .align = Align::Left});
  page.label(id + "-games",
             page.tr.plural("{n} game", "{n} games", tally.games) + ", " +
                 page.tr.plural("{n} win", "{n} wins", tally.wins),
             lines[1], {.size = 30, .align = Align::Left});
  page.label(id + "-best", best, lines[2], {.size = 26, .align = Align::Left, .smallest = 16});
}

/// A bar for each of the latest games, as high as its memory score.
void draw_memory_chart(Page& page, const Profile& profile, const Rect& rect) {
  plaque(page, rect, 0);
  Rect room = rect.inset(20, 14);
  Rect head = room.cut_top(44, 12);
  page.icon("chart", head.cut_left(40, 12), theme::pale_gold);
  page.label("memory-title", page.tr("Memory, game after game"), head,
             {.size = 32, .colour = theme::pale_gold, .align = Align::Left});
  if (profile.memory.empty()) {
    return page.label("memory", page.tr("Finish a game of Ramsès to begin this chart."),
                      room.inset(20, 0), {.size = 28, .colour = theme::mist});
  }
  const std::vector<int> scores{
      profile.memory.end() - std::min(count_of(profile.memory), games_charted),
      profile.memory.end()};
  std::string words;
  for (const int score : scores) words += (words.empty() ? "" : ", ") + std::to_string(score);
  page.describe("memory", room, page.tr("Memory scores: {scores}", {{"scores", words}}));

  room = room.inset(0, 10);
  const Rect axis = room.cut_left(84, 8);
  for (const int percent : {0, 50, 100}) {
    const double y = room.bottom() - room.h * percent / 100;
    page.panel({room.x, y - 1, room.w, 2}, theme::flat(theme::dusk, 0));
    page.text(page.tr("{percent}%", {{"percent", std::to_string(percent)}}),
              {axis.x, y - 15, axis.w, 30},
              {.size = 22, .colour = theme::mist, .align = Align::Right});
  }
  const int columns = std::max(count_of(scores), games_charted / 2);
  const auto places = grid(room, columns, columns, 6);
  for (int game = 0; game < count_of(scores); ++game) {
    const Rect bar = Rect{places[game]}.cut_bottom(std::max(6.0, room.h * scores[game] / 100));
    page.panel(bar, theme::flat(game + 1 == count_of(scores) ? theme::gold : theme::turquoise, 5));
  }
}

class ProfileScene : public SubScreen {
 public:
  ProfileScene(Context& context, const std::string& name)
      : SubScreen{context, "profile", family_scene}, shown_{*context.family.find(name)} {}

  void build(Page& page) override {
    if (const Profile* current = context_.family.find(shown_.player.name)) shown_ = *current;
    Rect room = frame(page, shown_.player.name);
    const bool portrait = page.screen.portrait;
    Rect own = portrait ? room.cut_top(210, 14) : room.cut_left(330, 24);
    draw_avatar(page, shown_.player,
                (portrait ? own.cut_left(190, 20) : own.cut_top(240, 18)).fit(1), true);
    buttons(page, grid(portrait ? own.at_most(own.w, 2 * page.screen.touch + 40) : own, 4,
                       portrait ? 2 : 1, 14));

    const auto tallies = grid(room, 4, portrait ? 1 : 2, 14);
    const auto score = [](int best) { return best > 0 ? std::to_string(best) : "–"; };
    draw_tally(page, GameKind::Ramses, shown_.tallies[0],
               shown_.best_memory > 0
                   ? page.tr("Best memory: {percent}%", {{"percent", score(shown_.best_memory)}})
                   : page.tr("No best score yet"),
               tallies[0]);
    draw_tally(page, GameKind::Pyramidsis, shown_.tallies[1],
               shown_.best_duel + shown_.best_solo > 0
                   ? page.tr("Best: {duel}, alone: {solo}",
                             {{"duel", score(shown_.best_duel)}, {"solo", score(shown_.best_solo)}})
                   : page.tr("No best score yet"),
               tallies[1]);
    const auto longest = shown_.fewest_mistakes.rbegin();
    draw_tally(
        page, GameKind::Grand, shown_.tallies[2],
        shown_.fewest_mistakes.empty()
            ? page.tr("No best score yet")
            : page.tr.plural("Best: {n} miss in {cards} cards", "Best: {n} misses in {cards} cards",
                             longest->second, {{"cards", std::to_string(longest->first)}}),
        tallies[2]);
    draw_memory_chart(page, shown_, tallies[3]);
  }

 private:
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
    button(0, "name", page.tr("Name"), "pencil", &ProfileScene::renaming);
    button(1, "look", page.tr("Animal"), "palette", &ProfileScene::restyling);
    button(2, "helps", page.tr("Helps"), "lifebuoy", &ProfileScene::helping);
    button(3, "delete", page.tr("Delete"), "trash", &ProfileScene::deleting);
  }

  ScenePtr renaming() {
    return name_dialog(context_, shown_.player, [this](const std::string& name) {
      std::string why = rename_member(context_, shown_.player.name, name);
      if (why.empty()) shown_.player.name = name;
      return why;
    });
  }

  ScenePtr restyling() { return std::make_unique<LookDialog>(context_, shown_.player); }

  ScenePtr helping() {
    return helps_dialog(context_, shown_.player.helps, [this](const Helps& helps) {
      shown_.player.helps = helps;
      restyle_member(context_, shown_.player);
    });
  }

  ScenePtr deleting() {
    return delete_dialog(context_, context_.tr("Delete {name}?", {{"name", shown_.player.name}}),
                         [this] {
                           remove_member(context_, shown_.player.name);
                           leave();
                         });
  }

  /// A copy, which can still be drawn as the scene leaves after a deletion.
  Profile shown_;
};

}  // namespace

ScenePtr profile_scene(Context& context, const std::string& name) {
  return std::make_unique<ProfileScene>(context, name);
}

}  // namespace pyramides::scenes
