// What comes before and after one stop of the expedition.

#include "rules/lists.hpp"
#include "scenes/beyond/travel.hpp"
#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

std::string task_of(const Stop& stop, const text::Translator& tr) {
  switch (stop.kind) {
    case Stop::Kind::Memory:
      return tr("Watch the treasures, follow the pyramids, then fetch what I ask for.");
    case Stop::Kind::Glass:
      return tr.plural("Bring the treasures to the centre, in order. Three stars for {n} slide!",
                       "Bring the treasures to the centre, in order. Three stars for {n} slides!",
                       stop.par);
    case Stop::Kind::Score:
      return tr("Finish the pyramid with {score} points. Only one first move works!",
                {{"score", std::to_string(stop.par)}});
    case Stop::Kind::Win:
      return tr("Finish the pyramid, and win. Only one first move works!");
    case Stop::Kind::Match:
      break;
  }
  return tr("{name} challenges you! Three stars for winning by {lead}.",
            {{"name", name_of(stop.start.seats[1], tr)}, {"lead", std::to_string(stop.par)}});
}

class StopDialog : public Dialog {
 public:
  StopDialog(Context& context, const Stop& stop) : Dialog{context, "stop"}, stop_{stop} {}

  void build(Page& page) override {
    Rect room = frame(page, {740, 720}, page.tr(stop_.place));
    const Rect foot = room.cut_bottom(96, 12).at_most(340, 96);
    const auto& done = context_.family.profile_of(traveller(context_)).stars;
    const int stars = done.contains(stop_.id) ? done.at(stop_.id) : 0;
    const Rect rating = room.cut_bottom(60, 6).at_most(200, 60);
    page.describe("stars", rating, page.tr.plural("{n} star", "{n} stars", stars));
    star_row(page, rating, stars);
    const auto halves = grid(room.cut_top(230, 10).at_most(600, 230), 2, 2, 20);
    page.sprite("brand/" + to_text(stop_.start.game()), halves[0].fit(4.0 / 3));
    draw_stop_emblem(page, stop_, halves[1].fit(1).scaled(0.86));
    page.label("task", task_of(stop_, page.tr), room, {.size = 33});
    page.announce(page.tr(stop_.place) + ". " + task_of(stop_, page.tr));
    gold_button(
        page,
        {.id = "play",
         .rect = foot,
         .label = page.tr("Play"),
         .role = Role::Move,
         .on_tap =
             [this] { context_.show(quest_table(context_, stop_.game_for(traveller(context_)))); }},
        "play");
    close_button(page);
  }

 private:
  const Stop& stop_;
};

class StopResults : public Scene {
 public:
  StopResults(Context& context, const Stop& stop, Record record)
      : Scene{{.name = "results", .backdrop = "desert", .music = "menu"}},
        context_{context},
        stop_{stop},
        record_{std::move(record)},
        stars_{stop.stars(record_)} {
    context.feedback.sound(stars_ > 0 ? "win" : "miss");
  }

  void advance(double seconds) override {
    const ui::Motion motion = context_.settings.motion;
    t_ = motion.instant() || motion.reduced
             ? 1
             : std::min(1.0, t_ + seconds / (2.6 * motion.stretch()));
  }
  [[nodiscard]] Activity activity() const override {
    return t_ < 1 ? Activity::Playing : Activity::Resting;
  }
  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(expedition_scene(context_));
  }
  [[nodiscard]] std::optional<int> moves() const override { return record_.moves(); }

  void build(Page& page) override {
    Rect room = page.screen.area.at_most(760, 760);
    const Rect foot = room.cut_bottom(100, 20);
    page.panel(room, theme::dialog);
    room = room.inset(30, 24);
    page.label("title", page.tr(stop_.place), room.cut_top(60, 8),
               {.size = 48, .colour = theme::pale_gold});
    page.label("speech", verdict(page.tr), room.cut_bottom(110, 8), {.size = 34});
    page.announce(verdict(page.tr));
    const Rect rating = room.cut_bottom(120, 10).at_most(400, 120);
    page.describe("stars", rating, page.tr.plural("{n} star", "{n} stars", stars_));
    star_row(page, rating, stars_, ui::part(t_, 0.1, 0.6));
    const auto halves = grid(room.at_most(600, room.h), 2, 2, 30);
    draw_avatar(page, record_.seats[0], halves[0].fit(1).scaled(0.86), stars_ > 0);
    page.sprite(stars_ > 0 ? "host/cheering" : "host/puzzled", halves[1].fit(1));
    buttons(page, grid(foot, 2, 2, 20));
    if (stars_ == 3) confetti(page, t_);
  }

 private:
  [[nodiscard]] std::string verdict(const text::Translator& tr) const {
    if (stars_ == 0) return tr("Not this time. Try another first move!");
    if (&stop_ == &context_.expedition.back())
      return tr("The journey is over. Thank you, great explorer!");
    if (stars_ == 3) return tr("Three stars! Nobody could do better.");
    if (stop_.kind != Stop::Kind::Glass)
      return tr("Well played! Come back one day for the other stars.");
    return tr("You took {slides} slides. It can be done in {par}!",
              {{"slides", std::to_string(count_actions(record_, ramses::Verb::Slide))},
               {"par", std::to_string(stop_.par)}});
  }

  void buttons(Page& page, const std::vector<Rect>& places) {
    const bool has_failed = stars_ == 0;
    const Node again{.id = "again",
                     .rect = places[has_failed ? 1 : 0],
                     .label = page.tr("Try again"),
                     .on_tap = [this, has_failed] {
                       const int tries = has_failed ? std::min(record_.quest.tries + 1, 1000) : 0;
                       context_.show(table_for(context_, stop_.game_for(record_.seats[0], tries)));
                     }};
    const Node map{.id = "map",
                   .rect = places[has_failed ? 0 : 1],
                   .label = page.tr("The map"),
                   .on_tap = [this] { context_.show(expedition_scene(context_)); }};
    text_button(page, has_failed ? map : again, has_failed ? "map" : "replay");
    gold_button(page, has_failed ? again : map, has_failed ? "replay" : "map");
  }

  Context& context_;
  const Stop& stop_;
  Record record_;
  int stars_;
  double t_ = 0;
};

}  // namespace

void draw_stop_emblem(Page& page, const Stop& stop, const Rect& rect) {
  if (stop.kind == Stop::Kind::Match) return draw_avatar(page, stop.start.seats[1], rect);
  constexpr std::array icons{"memory", "glass", "target", "trophy"};
  page.panel(rect, theme::night_button);
  page.icon(icons.at(static_cast<int>(stop.kind)), rect.scaled(0.58), theme::cream);
}

ScenePtr stop_dialog(Context& context, const Stop& stop) {
  return std::make_unique<StopDialog>(context, stop);
}

ScenePtr stop_results(Context& context, const Stop& stop, const Record& record) {
  return std::make_unique<StopResults>(context, stop, record);
}

}  // namespace pyramides::scenes
