#include "rules/lists.hpp"
#include "scenes/learn/lesson_table.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

std::vector<Lesson> all_lessons() {
  std::vector<Lesson> all;
  for (const GameKind game : all_games) {
    for (Lesson& lesson : entry_of(game).lessons()) all.push_back(std::move(lesson));
  }
  return all;
}

/// The first lesson of the plan's game until that has been offered, and then the plan's own.
Lesson lesson_for(const Plan& plan, const household::Roster& family) {
  const auto lessons = entry_of(plan.game).lessons();
  if (!family.taught.contains(lessons.front().id)) return lessons.front();
  for (const Lesson& lesson : lessons) {
    Plan taught = plan;
    lesson.choose_options(taught);
    if (taught == plan) return lesson;
  }
  return lessons.front();
}

std::string lesson_title(const Lesson& lesson, const text::Translator& tr) {
  return lesson.title.empty() ? entry_of(lesson.game).title() : tr(lesson.title);
}

void illustrate(Page& page, const Lesson& lesson, const Rect& room) {
  if (lesson.picture) return lesson.picture(page, room);
  page.sprite("brand/" + to_text(lesson.game), room.fit(4.0 / 3));
}

class LessonOffer : public Dialog {
 public:
  LessonOffer(Context& context, const Lesson& lesson)
      : Dialog{context, "lesson-offer"}, lesson_{lesson} {
    context.household.roster.taught.insert(lesson.id);
  }

  void build(Page& page) override {
    Rect room = frame(page, {{760, 640}, 640, 900}, lesson_title(lesson_, page.tr));
    const auto buttons = cut_answers(page, room);
    const std::string line = page.tr("Shall I show you how to play?");
    page.label("speech", line, room.cut_bottom(56, space::tight), {.size = font::heading});
    page.announce(line + " " + page.tr("Tap the gold button."));
    page.sprite("mascot/teaching",
                room.cut_right(std::min(room.h, room.w / 2), space::hair).fit(1));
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
                 .on_tap = [this] { context_.show(start_of(context_, lesson_, Origin::Setup)); }},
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
    const Rect foot = room.cut_bottom(page.screen.button, space::wide);
    const auto places = grid(room.at_most(1200, 960), count_of(lessons_) + 1, portrait ? 2 : 3,
                             page.screen.gap + space::hair);
    for (int index = 0; index < count_of(lessons_); ++index)
      lesson_tile(page, lessons_[index], places[index]);
    picture_tile(
        page,
        {.id = "puzzles",
         .rect = places.back(),
         .label = page.tr("My puzzles"),
         .on_tap = [this] { context_.show(puzzles_scene(context_)); }},
        [](Page& on, const Rect& picture) { on.sprite("brand/puzzles", picture.fit(4.0 / 3)); });
    text_button(page,
                {.id = "keys",
                 .rect = foot.at_most(520, foot.h),
                 .label = page.tr("Keyboard and gamepad"),
                 .on_tap = [this] { context_.show(keys_dialog(context_)); }},
                "keyboard");
  }

 private:
  /// It is ticked if the node has a value.
  static void picture_tile(Page& page, const Node& node, const Illustration& picture) {
    const Group touched{page, page.control(node)};
    page.panel(node.rect, theme::edged(theme::rounded(theme::plaque, 36), theme::gold, 5));
    Rect room = node.rect.inset(space::usual, space::snug);
    page.text(node.label, room.cut_bottom(std::clamp(room.h * 0.26, 44.0, 64.0), space::hair),
              {.size = font::heading, .colour = theme::pale_gold});
    picture(page, room);
    tick(page, Rect::around(node.rect.at(1, 0) + Vec{-22, 22}, 56), node.value.empty() ? 0 : 1);
  }

  void lesson_tile(Page& page, const Lesson& lesson, const Rect& rect) {
    const bool is_done = context_.household.roster.taught.contains(lesson.id + "-done");
    picture_tile(
        page,
        {.id = lesson.id,
         .rect = rect,
         .label = lesson_title(lesson, page.tr),
         .on_tap = [this, &lesson] { context_.show(start_of(context_, lesson, Origin::Menu)); },
         .value = is_done ? page.tr("Done") : ""},
        [&lesson](Page& on, const Rect& picture) { illustrate(on, lesson, picture); });
  }

  const std::vector<Lesson> lessons_ = all_lessons();
};

}  // namespace

ScenePtr first_table(Context& context) {
  const Plan& plan = context.household.plan;
  const household::Roster& family = context.household.roster;
  const Lesson lesson = lesson_for(plan, family);
  if (plan.people().empty() || family.taught.contains(lesson.id)) return planned_table(context);
  return std::make_unique<LessonOffer>(context, lesson);
}

ScenePtr lessons_scene(Context& context) { return std::make_unique<LessonsScene>(context); }

}  // namespace pyramides::scenes
