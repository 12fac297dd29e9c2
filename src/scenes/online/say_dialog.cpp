#include "scenes/online/words.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class SayDialog : public Dialog {
 public:
  explicit SayDialog(Context& context) : Dialog{context, "say"} {}

  void build(Page& page) override {
    const Rect room =
        frame(page, {{640, page.screen.low() ? 480 : 700.0}, 800}, page.tr("Say something"));
    close_button(page);
    const int count = count_of(referee::all_sayings);
    const auto places = grid(room, count, page.screen.low() ? count : 2, space::snug);
    for (const referee::Saying saying : referee::all_sayings) {
      const Node node{.id = to_text(saying),
                      .rect = places[index_in(referee::all_sayings, saying)],
                      .label = words_of(saying, page.tr),
                      .on_tap = [this, saying] { say(saying); }};
      const Group touched{page, tile(page, node)};
      Rect place = node.rect.inset(space::snug);
      page.text(node.label, place.cut_bottom(44), {});
      page.sprite("sayings/" + node.id, place.fit(1));
    }
  }

 private:
  void say(referee::Saying saying) {
    if (!visit_->say(saying))
      context_.household.notices.push_back(
          {text::translatable("Let the others speak for a moment!")});
    context_.close();
  }

  VisitPtr visit_ = context_.online->visit();
};

}  // namespace

ScenePtr say_dialog(Context& context) { return std::make_unique<SayDialog>(context); }

}  // namespace pyramides::scenes
