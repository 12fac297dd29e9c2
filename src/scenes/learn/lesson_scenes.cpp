#include "rules/lists.hpp"
#include "scenes/common.hpp"
#include "scenes/learn/lessons.hpp"
#include "scenes/learn/pictures.hpp"
#include "scenes/routes.hpp"
#include "ui/effects.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// Where a lesson was begun, and so where it leads.
enum class Origin : std::uint8_t { Menu, Setup };

GameKind game_of(Lesson lesson) {
  return std::array{GameKind::Ramses, GameKind::Ramses, GameKind::Pyramidsis, GameKind::Grand}.at(
      static_cast<int>(lesson));
}

std::string lesson_title(Lesson lesson, const text::Translator& tr) {
  if (lesson == Lesson::Classic) return tr("The classic cards");
  return title_of(game_of(lesson));
}

void illustrate(Page& page, Lesson lesson, const Rect& room) {
  if (lesson == Lesson::Classic) return pictures::action_cards(page, room.fit(1.7));
  page.sprite("brand/" + to_text(game_of(lesson)), room.fit(4.0 / 3));
}

ScenePtr real_game(Context& context, Lesson lesson, Origin origin) {
  Plan& plan = context.plan;
  if (origin == Origin::Setup) return new_table(context, plan);
  plan.game = game_of(lesson);
  if (plan.is_ramses())
    plan.ramses.rules = lesson == Lesson::Junior ? ramses::Rules::Junior : ramses::Rules::Classic;
  return setup(context);
}

ScenePtr way_out(Context& context, Origin origin) {
  return origin == Origin::Setup ? new_table(context, context.plan) : lessons_scene(context);
}

class LessonEnd : public Dialog {
 public:
  LessonEnd(Context& context, Lesson lesson, Origin origin)
      : Dialog{context, "lesson-done"}, lesson_{lesson}, origin_{origin} {
    context.feedback.sound("win");
    context.family.taught.insert(to_text(lesson) + "-done");
  }

  void build(Page& page) override {
    Rect room = frame(page, {700, 640}, page.tr("Well done!"));
    const auto buttons = grid(room.cut_bottom(96, 16), 2, 2, 20);
    const std::string line = page.tr("Now you know how to play.");
    page.label("speech", line, room.cut_bottom(56, 8), {.size = 36});
    page.announce(page.tr("Well done!") + " " + line);
    rays(page, room.fit(1).scaled(1.25), 0.8, 0);
    page.sprite("host/cheering", room.fit(1));
    text_button(page,
                {.id = "menu",
                 .rect = buttons[0],
                 .label = page.tr("Menu"),
                 .on_tap = [this] { context_.show(menu(context_)); }},
                "home");
    gold_button(page,
                {.id = "play",
                 .rect = buttons[1],
                 .label = page.tr("Play"),
                 .role = Role::Move,
                 .on_tap = [this] { context_.show(real_game(context_, lesson_, origin_)); }},
                "play");
  }

  void on_key(ui::Key key) override {
    if (key == ui::Key::Escape) context_.show(way_out(context_, origin_));
  }

 private:
  Lesson lesson_;
  Origin origin_;
};

class LessonSitting : public Sitting {
 public:
  LessonSitting(Context& context, Lesson lesson, Origin origin, int chapter = 0)
      : Sitting{{chapters_of(lesson).at(chapter).match, pupils(context.plan)}},
        context_{context},
        lesson_{lesson},
        origin_{origin},
        chapter_{chapter},
        cues_{chapters_of(lesson).at(chapter).cues} {
    context.family.taught.insert(to_text(lesson));
  }

  void commit(AnyMatch match) override {
    Sitting::commit(std::move(match));
    ++step_;
  }

  [[nodiscard]] bool is_lesson() const override { return true; }
  [[nodiscard]] const Cue* cue() const override {
    return step_ < count_of(cues_) ? &cues_[step_] : nullptr;
  }

  void interrupt() override { context_.show(way_out(context_, origin_)); }

  void finish(std::optional<pyramidsis::Par> /*par*/) override {
    context_.show(chapter_ + 1 == count_of(chapters_of(lesson_))
                      ? std::make_unique<LessonEnd>(context_, lesson_, origin_)
                      : table(context_, std::make_unique<LessonSitting>(context_, lesson_, origin_,
                                                                        chapter_ + 1)));
  }

 private:
  /// The first person of the table, without helps, and the apprentice.
  static std::vector<Player> pupils(const Plan& plan) {
    const Player& first = plan.players.at(plan.people().empty() ? 0 : plan.people().front());
    const auto other = first.colour == SeatColour::Blue ? SeatColour::Red : SeatColour::Blue;
    return {{first.animal, first.colour, first.name}, {.colour = other, .bot = Level::Apprentice}};
  }

  Context& context_;
  Lesson lesson_;
  Origin origin_;
  int chapter_;
  std::vector<Cue> cues_;
  int step_ = 0;
};

void begin_lesson(Context& context, Lesson lesson, Origin origin) {
  context.show(table(context, std::make_unique<LessonSitting>(context, lesson, origin)));
}

class LessonOffer : public Dialog {
 public:
  LessonOffer(Context& context, Lesson lesson) : Dialog{context, "lesson-offer"}, lesson_{lesson} {
    context.family.taught.insert(to_text(lesson));
  }

  void build(Page& page) override {
    Rect room = frame(page, {760, 640}, lesson_title(lesson_, page.tr));
    const auto buttons = grid(room.cut_bottom(96, 16), 2, 2, 20);
    const std::string line = page.tr("Shall I show you how to play?");
    page.label("speech", line, room.cut_bottom(56, 8), {.size = 38});
    page.announce(line + " " + page.tr("Tap the gold button."));
    page.sprite("host/teaching", room.cut_right(room.h, 6).fit(1));
    illustrate(page, lesson_, room);
    text_button(page,
                {.id = "skip",
                 .rect = buttons[0],
                 .label = page.tr("Skip"),
                 .role = Role::Move,
                 .on_tap = [this] { context_.show(way_out(context_, Origin::Setup)); }},
                "skip");
    gold_button(page,
                {.id = "learn",
                 .rect = buttons[1],
                 .label = page.tr("Show me"),
                 .role = Role::Move,
                 .on_tap = [this] { begin_lesson(context_, lesson_, Origin::Setup); }},
                "lesson");
  }

 private:
  Lesson lesson_;
};

class LessonsScene : public SubScreen {
 public:
  explicit LessonsScene(Context& context) : SubScreen{context, "lessons", menu} {}

  void build(Page& page) override {
    Rect room = frame(page, page.tr("Learn by playing"));
    page.announce(page.tr("Which game shall I show you?"));
    const bool portrait = page.screen.portrait;
    const Rect foot = room.cut_bottom(std::max(88.0, page.screen.touch), 20);
    const auto places =
        grid(room.at_most(1220, portrait ? 820 : 380), count_of(all_lessons), portrait ? 2 : 4, 22);
    for (const Lesson lesson : all_lessons)
      lesson_tile(page, lesson, places[static_cast<int>(lesson)]);
    text_button(page,
                {.id = "keys",
                 .rect = foot.at_most(520, foot.h),
                 .label = page.tr("Keyboard and gamepad"),
                 .on_tap = [this] { context_.show(keys_dialog(context_)); }},
                "keyboard");
  }

 private:
  void lesson_tile(Page& page, Lesson lesson, const Rect& rect) {
    const bool is_done = context_.family.taught.contains(to_text(lesson) + "-done");
    const Group touched{
        page,
        page.control({.id = to_text(lesson),
                      .rect = rect,
                      .label = lesson_title(lesson, page.tr),
                      .on_tap = [this, lesson] { begin_lesson(context_, lesson, Origin::Menu); },
                      .value = is_done ? page.tr("Done") : ""})};
    page.panel(rect, theme::edged(theme::rounded(theme::plaque, 36), theme::gold, 5));
    Rect room = rect.inset(20);
    page.text(lesson_title(lesson, page.tr), room.cut_bottom(60, 6),
              {.size = 42, .colour = theme::pale_gold});
    illustrate(page, lesson, room);
    tick(page, Rect::around(rect.at(1, 0) + Vec{-22, 22}, 56), is_done ? 1 : 0);
  }
};

}  // namespace

ScenePtr first_table(Context& context) {
  const Plan& plan = context.plan;
  const auto& taught = context.family.taught;
  const bool knows_junior = taught.contains(to_text(Lesson::Junior));
  const Lesson lesson = plan.game == GameKind::Grand ? Lesson::Grand
                        : !plan.is_ramses()          ? Lesson::Pyramidsis
                        : plan.ramses.rules == ramses::Rules::Classic && knows_junior
                            ? Lesson::Classic
                            : Lesson::Junior;
  if (plan.people().empty() || taught.contains(to_text(lesson))) return new_table(context, plan);
  return std::make_unique<LessonOffer>(context, lesson);
}

ScenePtr lessons_scene(Context& context) { return std::make_unique<LessonsScene>(context); }

}  // namespace pyramides::scenes
