#include "scenes/stage/stage.hpp"

#include "rules/lists.hpp"

namespace pyramides::scenes {
namespace {

using ui::dialog_page;
using ui::screen_page;

constexpr double entrance_seconds = 0.22;
constexpr double shake_seconds = 0.4;

void draw_backdrop(ui::Canvas& canvas, const ui::Screen& screen, const std::string& name,
                   double alpha) {
  if (screen.legibility.high_contrast) return canvas.fill(screen.area.inset(-1), theme::black, 1);
  const bool tall = screen.portrait;
  canvas.sprite("scenery/" + name + (tall ? "-tall" : "-wide"),
                screen.area.inset(-1).cover(tall ? 0.625 : 2.4), {.alpha = alpha});
}

/// The desert gives way to the scenery that the family has chosen.
std::string scenery_for(const std::string& backdrop, const Settings& settings) {
  return backdrop == scenery_names.front() ? settings.scenery : backdrop;
}

}  // namespace

Stage::Stage(Context& context, ScenePtr first)
    : context_{context}, notices_{context}, reading_{context} {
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

bool Stage::busy() const {
  return top().scene->activity() >= Activity::Playing || !settled() || context_.feedback.shaking();
}

Frame Stage::step(double seconds, Vec window, std::span<const ui::Input> inputs) {
  if (std::exchange(window_, window) != window) {
    gestures_.cancel();
    for (Layer& layer : layers_) layer.tweens.snap();
    owes_report_ = true;
  }
  const bool was_refusing = static_cast<bool>(context_.feedback.refusal());
  advance(seconds);
  if (was_refusing && !context_.feedback.refusal()) owes_report_ = true;
  compose();
  const bool was_drumming = gestures_.drumming();
  if (const auto hold = gestures_.advance(seconds, tree_)) carry_out(*hold);
  if (was_drumming && !gestures_.drumming() &&
      context_.feedback.refusal().kind == ui::Refusal::Kind::TooEarly) {
    context_.feedback.clear_refusal();
    compose();
  }
  for (const ui::Input& input : inputs) handle(input);
  if (!inputs.empty()) compose();

  return conclude();
}

Frame Stage::conclude() {
  const Scene& scene = *top().scene;
  const Activity activity = scene.activity();
  const bool nudges =
      !context_.household.settings.motion.instant() && activity == Activity::Resting;
  if (!resting() || !nudges) nudge_.restart();
  if (std::exchange(was_reading_aloud_, context_.household.settings.read_aloud) !=
      context_.household.settings.read_aloud)
    reading_.start_over();
  if (top().presence >= 1) {
    reading_.read(tree_, focused(), scene.traits().is_table, activity >= Activity::Playing);
  }

  Frame frame{draws_, context_.feedback.take_sounds(), screen().scene->traits().music,
              context_.narrator.take_utterances(), upcoming_};
  frame.moving = busy() || activity == Activity::Counting || gestures_.timing() || nudge_.pulsing();
  frame.thinking = activity == Activity::Thinking && settled();
  frame.wake_in = notices_.seconds_to_go();
  if (!frame.wake_in && nudges) frame.wake_in = nudge_.seconds_to_go();
  for (const auto change : {scene.changes_in(), doorman_.seconds_to_go()}) {
    if (change) frame.wake_in = std::min(*change, frame.wake_in.value_or(*change));
  }
  frame.came_to_rest = owes_report_ && resting();
  owes_report_ = busy() || (owes_report_ && !frame.came_to_rest);
  return frame;
}

void Stage::advance(double seconds) {
  const ui::Motion motion = context_.household.settings.motion;
  const auto share_of = [&](double duration) {
    return motion.instant() ? 2 : seconds / (duration * motion.stretch());
  };
  owes_report_ = doorman_.advance(seconds, top().scene->traits()) || owes_report_;
  do {
    follow_requests();
    if (top().scene->hurry(gestures_.is_held())) gestures_.spend_hold();
    if (top().presence >= 1 || motion.instant()) top().scene->advance(seconds);
  } while (!context_.requests.empty());

  owes_report_ = notices_.advance(seconds) || owes_report_;
  owes_report_ = top().scene->take_change() || owes_report_;
  nudge_.advance(seconds);
  const bool was_arriving = top().presence < 1;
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
  // A scene has its say before anybody sees it at rest.
  if (was_arriving && top().presence >= 1) advance(0);
}

void Stage::follow_requests() {
  for (ScenePtr& scene : std::exchange(context_.requests, {})) {
    gestures_.cancel();
    context_.feedback.clear_refusal();
    reading_.start_over();
    owes_report_ = true;
    if (!scene) {
      if (&top() != &screen()) top().leaving = true;
      continue;
    }
    const Form form = scene->traits().form;
    for (Layer& layer : layers_) layer.leaving = layer.leaving || form == Form::Screen;
    layers_.push_back({std::move(scene), form == Form::Screen    ? -0.7
                                         : form == Form::Curtain ? 1.0
                                                                 : 0.0});
  }
}

void Stage::compose() {
  draws_.clear();
  upcoming_.clear();
  compose_backdrop();
  for (Layer& layer : layers_) compose_layer(layer);
}

void Stage::compose_backdrop() {
  ui::Tree unused;
  Page page{{window_, screen_page, context_.household.settings.legibility},
            {context_.metrics, context_.translator(), context_.household.settings.motion},
            draws_,
            unused,
            backdrop_tweens_};
  const std::string name =
      scenery_for(screen().scene->traits().backdrop, context_.household.settings);
  const auto [former, progress] = page.change("backdrop", name);
  if (!former.empty()) draw_backdrop(page, page.screen, former, 1);
  draw_backdrop(page, page.screen, name, progress);
  backdrop_tweens_.end_frame();
}

ui::DrawList Stage::backdrops() const {
  const ui::Screen shape{window_, screen_page, context_.household.settings.legibility};
  ui::DrawList list;
  ui::Canvas canvas{list, context_.metrics, shape.unit, shape.legibility};
  for (const char* name : {"desert", "title"})
    draw_backdrop(canvas, shape, scenery_for(name, context_.household.settings), 1);
  return list;
}

void Stage::compose_layer(Layer& layer) {
  const Traits& traits = layer.scene->traits();
  const bool is_top = &layer == &top();
  const bool is_dialog = traits.form == Form::Dialog;
  ui::Surroundings around{context_.metrics, context_.translator(),
                          context_.household.settings.motion};
  if (const std::string& back = context_.household.settings.card_back;
      back != card_back_names.front())
    around.card_back = "-" + back;
  if (is_top) {
    around.press = gestures_.press() ? &*gestures_.press() : nullptr;
    around.feedback = &context_.feedback;
  }
  const bool is_upcoming = is_top && layer.presence <= 0;
  ui::Tree unused;
  Page page{
      {window_, is_dialog ? dialog_page : screen_page, context_.household.settings.legibility},
      around,
      is_upcoming ? upcoming_ : draws_,
      is_top ? tree_ : unused,
      layer.tweens};

  const double presence = ui::smooth(std::max(layer.presence, 0.0));
  if (is_dialog)
    page.fill(page.screen.area.inset(-2), theme::deep_night,
              (page.screen.legibility.high_contrast ? 0.9 : 0.66) * presence);
  const Group entering{
      page,
      {.alpha = is_upcoming ? 1 : presence,
       .offset = {0, traits.form == Form::Curtain ? 0 : page.lively(28 * (1 - presence))}}};
  layer.scene->build(page);
  compose_overlays(page, layer);
  layer.tweens.end_frame();
}

void Stage::compose_overlays(Page& page, Layer& layer) {
  const Traits& traits = layer.scene->traits();
  const bool is_top = &layer == &top();
  if (is_top) {
    layer.focus.follow(tree_);
    nudge_.draw(page, tree_);
    doorman_.draw(page);
    if (const Node* node = focused()) focus_ring(page, node->rect, page.fade("focus", 1.0, 0.0));
  }
  // A refusal takes the place of the title.
  if (!traits.voices_refusals) {
    draw_banner(page, "refusal", page.refusal().words,
                traits.form == Form::Dialog && !page.screen.compact
                    ? page.screen.area.centre().y - 304
                    : 56);
  }
  const bool is_top_taken = page.refusal() || page.screen.portrait;
  draw_banner(page, "notice", is_top ? notices_.line() : "", is_top_taken ? 160 : 58);
}

}  // namespace pyramides::scenes
