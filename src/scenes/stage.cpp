#include "scenes/stage.hpp"

#include "rules/lists.hpp"

namespace pyramides::scenes {
namespace {

constexpr Vec screen_page{1280, 800};
constexpr Vec dialog_page{800, 800};
constexpr double entrance_seconds = 0.22;
constexpr double shake_seconds = 0.4;

void draw_backdrop(Page& page, const std::string& name, double alpha) {
  const bool tall = page.screen.portrait;
  page.sprite("scenery/" + name + (tall ? "-tall" : "-wide"),
              page.screen.area.inset(-1).cover(tall ? 0.625 : 2.4), {.alpha = alpha});
}

}  // namespace

Stage::Stage(Context& context, ScenePtr first) : context_{context}, notices_{context} {
  layers_.push_back({std::move(first), 1});
}

const Stage::Layer& Stage::top() const {
  return *std::find_if(layers_.rbegin(), layers_.rend(),
                       [](const Layer& layer) { return !layer.leaving; });
}

const Stage::Layer& Stage::screen() const {
  return *std::find_if(layers_.begin(), layers_.end(),
                       [](const Layer& layer) { return !layer.leaving; });
}

double Stage::wanted_presence(const Layer& layer) const {
  const bool covered_dialog = layer.scene->traits().form == Form::Dialog && &layer != &top();
  return layer.leaving || covered_dialog ? 0 : 1;
}

bool Stage::settled() const {
  return !backdrop_tweens_.moving() &&
         std::all_of(layers_.begin(), layers_.end(), [this](const Layer& layer) {
           return layer.presence == wanted_presence(layer) && !layer.tweens.moving();
         });
}

Frame Stage::step(double seconds, Vec window, std::span<const ui::Input> inputs) {
  if (std::exchange(window_, window) != window) {
    gestures_.cancel();
    for (Layer& layer : layers_) layer.tweens.snap();
    owes_report_ = true;
  }
  advance(seconds);
  compose();
  const bool was_drumming = gestures_.drumming();
  if (const auto hold = gestures_.advance(seconds, tree_)) carry_out(*hold);
  if (was_drumming && !gestures_.drumming() &&
      context_.feedback.line() == context_.tr("One moment…")) {
    context_.feedback.clear_line();
    compose();
  }
  for (const ui::Input& input : inputs) handle(input);
  if (!inputs.empty()) compose();

  const Activity activity = top().scene->activity();
  const bool busy = activity >= Activity::Playing || !settled() || context_.feedback.shaking();
  Frame frame{draws_, context_.feedback.take_sounds(), screen().scene->traits().music};
  frame.moving = busy || activity == Activity::Counting || gestures_.timing() || notices_.timing();
  frame.thinking = activity == Activity::Thinking && settled();
  frame.resting = !busy && !gestures_.press();
  frame.came_to_rest = owes_report_ && frame.resting;
  owes_report_ = busy || (owes_report_ && !frame.came_to_rest);
  return frame;
}

void Stage::advance(double seconds) {
  const ui::Motion motion = context_.settings.motion;
  const auto share_of = [&](double duration) {
    return motion.instant() ? 2 : seconds / (duration * motion.stretch());
  };
  do {
    follow_requests();
    if (top().presence >= 1 || motion.instant()) top().scene->advance(seconds);
  } while (!context_.requests.empty());

  owes_report_ = notices_.advance(seconds) || owes_report_;
  context_.feedback.advance(share_of(shake_seconds));
  backdrop_tweens_.advance(seconds);
  for (Layer& layer : layers_) {
    layer.tweens.advance(seconds);
    const double wanted = wanted_presence(layer);
    const double step = share_of(entrance_seconds);
    layer.presence = wanted > layer.presence ? std::min(wanted, layer.presence + step)
                                             : std::max(wanted, layer.presence - step);
  }
  std::erase_if(layers_, [](const Layer& layer) { return layer.leaving && layer.presence <= 0; });
}

void Stage::follow_requests() {
  for (ScenePtr& scene : std::exchange(context_.requests, {})) {
    gestures_.cancel();
    context_.feedback.clear_line();
    owes_report_ = true;
    if (!scene) {
      if (&top() != &screen()) layers_[&top() - layers_.data()].leaving = true;
      continue;
    }
    const Form form = scene->traits().form;
    for (Layer& layer : layers_) layer.leaving = layer.leaving || form == Form::Screen;
    layers_.push_back({std::move(scene), form == Form::Screen    ? -0.7
                                         : form == Form::Curtain ? 1.0
                                                                 : 0.0});
  }
}

void Stage::handle(const ui::Input& input) {
  // A scene that is still arriving takes nothing: the second half of a double tap is not for it.
  const bool arrived = top().presence >= 1;
  Scene& scene = *top().scene;
  const auto tell_scene = [&](auto deliver) {
    if (!arrived) return;
    gestures_.cancel();
    context_.feedback.clear_line();
    notices_.somebody_acted();
    deliver();
    owes_report_ = true;
    advance(0);
    compose();
  };
  const Cases route{[&](const ui::Pointer& pointer) {
                      if (!arrived && pointer.phase == ui::Pointer::Phase::Down)
                        gestures_.came_too_early(pointer.at);
                      if (!arrived) return;
                      const auto gesture = gestures_.handle(pointer, tree_);
                      if (gestures_.press()) owes_report_ = true;
                      if (gesture) carry_out(*gesture);
                    },
                    [&](ui::Key key) {
                      if (key != ui::Key::Fullscreen) return tell_scene([&] { scene.on_key(key); });
                      context_.settings.fullscreen = !context_.settings.fullscreen;
                    },
                    [&](const ui::Typed& typed) { tell_scene([&] { scene.on_text(typed.text); }); },
                    [&](ui::Interrupted) { gestures_.cancel(); }};
  std::visit(route, input);
}

void Stage::carry_out(const ui::Gesture& gesture) {
  using Kind = ui::Gesture::Kind;
  Scene& scene = *top().scene;
  const Node& node = gesture.node;
  notices_.somebody_acted();
  context_.feedback.clear_line();
  const bool was_spent = gesture.kind == Kind::Refused || gesture.kind == Kind::TapOnNothing;
  if (was_spent && scene.activity() == Activity::Playing)
    gestures_.came_too_early(gesture.drag.from * tree_.unit);
  switch (gesture.kind) {
    case Kind::Tap:
      if (node.role == Role::Button) context_.feedback.sound("tap");
      node.on_tap();
      break;
    case Kind::Drop:
      node.on_drop(gesture.drag);
      break;
    case Kind::Hold:
      node.on_hold();
      break;
    case Kind::Refused:
      if (!scene.skip()) context_.feedback.refuse(node.id, node.refusal);
      break;
    case Kind::Drumming:
      if (!scene.skip() && node.is_control())
        context_.feedback.refuse(node.id, context_.tr("One moment…"));
      break;
    case Kind::TapOnNothing:
      if (!scene.skip()) scene.on_tap_on_nothing();
      break;
  }
  owes_report_ = true;
  advance(0);
  compose();
}

void Stage::compose() {
  draws_.clear();
  compose_backdrop();
  for (Layer& layer : layers_) compose_layer(layer);
}

void Stage::compose_backdrop() {
  ui::Tree unused;
  Page page{{window_, screen_page},
            {context_.metrics, context_.translator(), context_.settings.motion},
            draws_,
            unused,
            backdrop_tweens_};
  const std::string& name = screen().scene->traits().backdrop;
  const auto [former, progress] = page.change("backdrop", name);
  if (!former.empty()) draw_backdrop(page, former, 1);
  draw_backdrop(page, name, progress);
  backdrop_tweens_.end_frame();
}

void Stage::compose_layer(Layer& layer) {
  const Traits& traits = layer.scene->traits();
  const bool is_top = &layer == &top();
  const bool is_dialog = traits.form == Form::Dialog;
  ui::Surroundings around{context_.metrics, context_.translator(), context_.settings.motion};
  if (is_top) {
    around.press = gestures_.press() ? &*gestures_.press() : nullptr;
    around.feedback = &context_.feedback;
  }
  ui::Tree unused;
  Page page{{window_, is_dialog ? dialog_page : screen_page},
            around,
            draws_,
            is_top ? tree_ : unused,
            layer.tweens};

  const double presence = ui::smooth(std::max(layer.presence, 0.0));
  if (is_dialog) page.fill(page.screen.area.inset(-2), theme::deep_night, 0.66 * presence);
  const Group entering{
      page,
      {.alpha = presence,
       .offset = {0, traits.form == Form::Curtain ? 0 : page.lively(28 * (1 - presence))}}};
  layer.scene->build(page);
  // A refusal takes the place of the title.
  if (!traits.voices_refusals)
    draw_banner(page, "refusal", page.refusal(),
                is_dialog ? page.screen.area.centre().y - 304 : 56);
  const bool is_refusing = !page.refusal().empty();
  draw_banner(page, "notice", is_top ? notices_.line() : "",
              is_refusing || page.screen.portrait ? 160 : 58);
  layer.tweens.end_frame();
}

}  // namespace pyramides::scenes
