#include "rules/lists.hpp"
#include "scenes/common.hpp"
#include "scenes/learn/rule_book.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

void draw_bindings(Page& page, const std::vector<RulePage::Binding>& bindings, const Rect& room) {
  const auto rows = grid(room, count_of(bindings), 1, 8);
  for (int index = 0; index < count_of(bindings); ++index) {
    const auto& [icon, keys, meaning] = bindings[index];
    Rect row = rows[index];
    page.describe("key-" + std::to_string(index), row,
                  page.tr("{name}: {total}", {{"name", keys}, {"total", meaning}}));
    page.icon(icon, row.cut_left(44, 14), theme::pale_gold);
    const Rect cap = row.cut_left(200, 18);
    page.panel(cap, theme::edged(theme::flat(theme::cream, 14), theme::ink, 3));
    page.text(keys, cap.inset(10, 6), {.size = 28, .colour = theme::ink});
    page.text(meaning, row, {.size = 29, .align = Align::Left});
  }
}

void draw_rule(Page& page, const RulePage& rule, Rect room, double text_size) {
  if (!rule.picture) return draw_bindings(page, rule.bindings, room);
  rule.picture(page, room.cut_top(240, 14));
  page.label("rule", rule.words, room, {.size = text_size});
  page.announce(rule.words);
}

class RulesDialog : public Dialog {
 public:
  RulesDialog(Context& context, std::vector<RulePage> pages)
      : Dialog{context, "rules"}, pages_{std::move(pages)} {
    for (RulePage& page : controls_pages(context.translator())) pages_.push_back(std::move(page));
  }

  void build(Page& page) override {
    const RulePage& rule = pages_.at(at_);
    Rect room = frame(page, {776, 776}, rule.title);
    Rect foot = room.cut_bottom(84, 14);
    {
      const Group turning{page, {.alpha = page.change("sheet", std::to_string(at_)).progress}};
      draw_rule(page, rule, room, 31);
    }
    const Rect last = foot.cut_right(260, 30);
    icon_button(page, turn_node(page, "previous", foot.cut_left(84), page.tr("Previous page"), -1),
                "back");
    icon_button(page, turn_node(page, "next", foot.cut_right(84), page.tr("Next page"), 1), "next");
    page.label("page", std::to_string(at_ + 1) + " / " + std::to_string(pages_.size()), foot,
               {.size = 32, .colour = theme::mist});
    done_button(page, last);
    page.suggest({"next"});
  }

 private:
  Node turn_node(const Page& page, const char* id, const Rect& rect, std::string label, int step) {
    const int wanted = at_ + step;
    return {.id = id,
            .rect = rect,
            .label = std::move(label),
            .on_tap = [this, wanted] { at_ = wanted; },
            .refusal = wanted >= 0 && wanted < count_of(pages_)
                           ? ""
                           : page.tr("That is as far as it goes.")};
  }

  std::vector<RulePage> pages_;
  int at_ = 0;
};

class ExplanationDialog : public Dialog {
 public:
  ExplanationDialog(Context& context, const std::string& topic)
      : Dialog{context, "explanation"}, rule_{explanation_of(topic, context.translator())} {}

  void build(Page& page) override {
    Rect room = frame(page, {776, 690}, rule_.title);
    const Rect foot = room.cut_bottom(92, 10).at_most(340, 92);
    draw_rule(page, rule_, room, 35);
    gold_button(page,
                {.id = "understood",
                 .rect = foot,
                 .label = page.tr("Got it"),
                 .role = Role::Move,
                 .on_tap = [this] { context_.close(); }},
                "check");
  }

 private:
  RulePage rule_;
};

}  // namespace

ScenePtr rules_dialog(Context& context, const Plan& plan) {
  return std::make_unique<RulesDialog>(context, rules_of(plan, context.translator()));
}

ScenePtr keys_dialog(Context& context) {
  return std::make_unique<RulesDialog>(context, std::vector<RulePage>{});
}

ScenePtr explanation_dialog(Context& context, const std::string& topic) {
  return std::make_unique<ExplanationDialog>(context, topic);
}

}  // namespace pyramides::scenes
