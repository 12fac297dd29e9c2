#include "app/app.hpp"

#include <ostream>
#include <random>

#include "ai/bots.hpp"
#include "app/inspect.hpp"
#include "platform/files.hpp"
#include "rules/notation.hpp"
#include "scenes/routes.hpp"

namespace pyramides::app {
namespace {

using platform::Finish;

constexpr double frame_seconds = 1.0 / 60;
/// After a longer stall the animation waits, so that no slide goes by unseen.
constexpr double longest_step = 0.12;
/// The window counts as being resized for this long after each change.
constexpr double resize_seconds = 0.15;

/// The first deal is the seed's own. Those that follow it repeat from run to run too.
std::function<Seed()> seeds_from(std::optional<Seed> first) {
  if (!first) return [] { return Seed{std::random_device{}()}; };
  return [next = *first]() mutable { return next++; };
}

scenes::Context make_context(const Flags& flags, const std::string& assets,
                             const ui::TextMetrics& metrics) {
  scenes::Context context{metrics, platform::load_languages(assets), seeds_from(flags.seed),
                          ai::bots()};
  scenes::Settings& settings = context.settings;
  if (flags.language) {
    std::vector<std::string_view> codes;
    for (const text::Language& language : context.languages) codes.emplace_back(language.code);
    notation::choice(*flags.language, codes, "--lang");
  }
  settings.language =
      flags.language.value_or(choose_language(platform::system_locales(), context.languages));
  settings.motion.speed = flags.speed.value_or(settings.motion.speed);
  settings.fullscreen = flags.fullscreen;
  context.plan = flags.plan;
  return context;
}

}  // namespace

App::App(const Flags& flags, const std::string& assets, std::ostream& report)
    : assets_{assets},
      report_{flags.inspect ? &report : nullptr},
      fonts_{assets},
      context_{make_context(flags, assets, fonts_)},
      window_{flags.window, assets},
      painter_{window_.renderer(), fonts_, assets},
      stage_{context_, flags.start_at_once ? scenes::new_table(context_) : scenes::menu(context_)} {
  window_.set_fullscreen(context_.settings.fullscreen);
  size_ = window_.size();
}

std::optional<double> App::step(double now, const platform::Events& events) {
  context_.quit = context_.quit || events.quit;
  minimised_ = events.minimised.value_or(minimised_);
  if (events.textures_lost) painter_.forget_pictures();
  if (audio_) audio_->suspend(minimised_);

  const ui::Vec size = window_.size();
  if (std::exchange(size_, size) != size) resizing_until_ = now + resize_seconds;
  const double elapsed =
      moving_since_ && !minimised_ ? std::min(now - *moving_since_, longest_step) : 0;
  const scenes::Frame frame = stage_.step(elapsed, size, events.inputs);
  moving_since_ = frame.moving && !minimised_ ? std::optional{now} : std::nullopt;
  owes_report_ = owes_report_ || frame.came_to_rest;
  if (minimised_) return std::nullopt;

  const bool resizing = now < resizing_until_;
  paint(frame, size,
        resizing       ? Finish::Hasty
        : frame.moving ? Finish::Moving
                       : Finish::Sharp,
        events.exposed);
  const bool music_is_changing = sound(frame);
  if (!resizing && std::exchange(owes_report_, false) && report_ != nullptr)
    *report_ << inspection(stage_, size) << std::endl;
  window_.set_fullscreen(context_.settings.fullscreen);
  if (frame.thinking) return now;
  if (frame.moving || resizing || music_is_changing) return now + frame_seconds;
  return std::nullopt;
}

void App::paint(const scenes::Frame& frame, ui::Vec size, Finish finish, bool exposed) {
  const bool would_sharpen = finish < painted_finish_;
  if (frame.draws == painted_ && !would_sharpen && !exposed) return;
  painter_.paint(frame.draws, size, finish);
  window_.present();
  painted_ = frame.draws;
  painted_finish_ = finish;
  ++frames_painted_;
}

bool App::sound(const scenes::Frame& frame) {
  if (!audio_) audio_.emplace(assets_);
  const scenes::Settings& settings = context_.settings;
  const double scale = settings.muted ? 0 : 1.0 / scenes::loudest;
  audio_->set_volumes(settings.effects_volume * scale, settings.music_volume * scale);
  for (const std::string& name : frame.sounds) audio_->play(name);
  return audio_->steer_music(frame.music);
}

}  // namespace pyramides::app
