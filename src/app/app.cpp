#include "app/app.hpp"

#include <ostream>
#include <random>

#include "ai/bots.hpp"
#include "app/inspect.hpp"
#include "format/game_file.hpp"
#include "format/stop.hpp"
#include "platform/files.hpp"
#include "platform/keyboard.hpp"
#include "platform/paint/sprite_loader.hpp"
#include "rules/notation.hpp"
#include "scenes/stage/routes.hpp"

namespace pyramides::app {
namespace {

using platform::Sharpness;

constexpr double frame_seconds = 1.0 / 60;
/// After a longer stall the animation waits, so that no slide goes by unseen.
constexpr double longest_step = 0.12;

/// Those of the assets, which must include the flag's.
std::vector<text::Language> languages_for(const Flags& flags, const std::string& assets,
                                          const ui::TextMetrics& font, std::ostream& errors) {
  auto languages = platform::load_languages(assets, font, errors);
  const auto codes = codes_of(languages);
  if (flags.language && !find_language(*flags.language, languages))
    notation::choice(*flags.language, std::vector<std::string_view>{codes.begin(), codes.end()},
                     "--lang");
  return languages;
}

/// Lays the flags over what was stored, and returns the settings that result.
const household::Settings& obey(const Flags& flags, scenes::Context& context) {
  household::Settings& settings = context.household.settings;
  if (settings.language.empty())
    settings.language = choose_language(platform::system_locales(), context.languages);
  if (flags.language) settings.language = choose_language({*flags.language}, context.languages);
  settings.motion.speed = flags.speed.value_or(settings.motion.speed);
  settings.fullscreen = flags.fullscreen || (settings.fullscreen && !flags.window);
  if (flags.window) {
    settings.window = flags.window;
    settings.window_position.reset();
    settings.maximised = false;
  }
  if (flags.has_plan && !flags.start_at_once) context.household.plan = flags.plan;
  return settings;
}

/// A web page has an icon of its own.
platform::Surface icon_for(const Environment& environment) {
  if (environment.sprites) return nullptr;
  return platform::rasterise_svg(environment.assets, "brand/icon", 128);
}

std::unique_ptr<platform::SpriteSource> take_sprites(Environment& environment) {
  if (environment.sprites) return std::move(environment.sprites);
  return std::make_unique<platform::SpriteLoader>(
      platform::SpriteFiles{environment.assets, environment.cache_folder}, true);
}

scenes::ScenePtr first_scene(const Flags& flags, scenes::Context& context) {
  if (flags.join && !flags.join->server && !context.household.outings.server &&
      context.online->starts_own_server())
    throw std::invalid_argument{
        "--join: the first time, give the whole link, or the address before the code"};
  if (flags.record) return table_for(context, context.dealer.adopt(*flags.record));
  return flags.start_at_once ? table_for(context, context.dealer.deal(flags.plan)) : menu(context);
}

}  // namespace

App::App(const Flags& flags, Environment environment, std::ostream& report, std::ostream& errors)
    : environment_{std::move(environment)},
      report_{flags.inspect ? &report : nullptr},
      fonts_{environment_.assets},
      languages_{languages_for(flags, environment_.assets, fonts_, errors)},
      home_{{.folder = std::make_shared<storage::Folder>(format::to_path(environment_.user_folder)),
             .languages = codes_of(languages_),
             .writer = std::move(environment_.writer)},
            format::read_expedition(format::to_path(environment_.assets + "expedition"), errors),
            system_sources(flags.seed),
            errors},
      context_{
          .household = household_,
          .dealer = home_.dealer,
          .metrics = fonts_,
          .languages = languages_,
          .bots = ai::bots(),
          .today = [&sources = home_.dealer.sources()] { return sources.day_of(sources.now()); },
          .seconds_to_midnight = seconds_to_midnight,
          .chance = Rng{std::random_device{}()},
          .abilities = environment_.abilities,
          .all_saved = [this] { return home_.keeper.keep(); },
          .export_family = [this] { movers_.export_family(); },
          .import_family = [this] { movers_.choose_import(); },
          .online = environment_.ports.connect ? &online_ : nullptr,
          .share_link = environment_.share_link ? environment_.share_link : platform::copy_text,
          .read_clipboard = environment_.share_link ? nullptr : platform::pasted_text},
      movers_{home_, environment_, context_, errors},
      window_{flags.window, placement_in(obey(flags, context_)), icon_for(environment_).get(),
              std::move(environment_.renderer)},
      sprites_{take_sprites(environment_)},
      painter_{window_.renderer(), fonts_, *sprites_},
      stage_{context_, first_scene(flags, context_)} {
  home_.keeper.keep_flags_temporary();
  if (flags.join) context_.show(follow_invitation(context_, *flags.join));
  follow_fullscreen();
}

std::optional<double> App::step(double now, const platform::Events& events) {
  online_.step(now);
  const std::optional<double> for_the_screen = step_screen(now, events);
  const std::optional<double> for_the_network = online_.finish_step(now);
  const household::VisitPtr visit = online_.visit();
  environment_.note_table(visit && visit->line() != household::Visit::Line::Ended ? visit->code()
                                                                                  : "");
  if (!for_the_network) return for_the_screen;
  return std::max(now, std::min(*for_the_network, for_the_screen.value_or(*for_the_network)));
}

std::optional<double> App::step_screen(double now, const platform::Events& events) {
  context_.quit = context_.quit || events.quit;
  minimised_ = events.minimised.value_or(minimised_);
  household_.settings.fullscreen = events.fullscreen.value_or(household_.settings.fullscreen);
  if (events.textures_lost) painter_.forget_pictures();
  if (audio_ && events.assets_arrived) audio_->retry_missing_music();
  if (audio_) audio_->suspend(minimised_);

  const ui::Vec size = window_.size();
  const bool was_fullscreen = household_.settings.fullscreen;
  if (events.was_minimised) watcher_.note_minimising();
  if (!minimised_) watcher_.look(now, context_.quit, household_.settings);
  owes_report_ = owes_report_ || household_.settings.fullscreen != was_fullscreen;
  for (const std::string& path : events.dropped) movers_.open_file(path, false);
  if (events.picked) movers_.open_file(*events.picked, true);
  double elapsed = minimised_ || is_held() ? 0 : now - last_step_.value_or(now);
  if (was_moving_) elapsed = std::min(elapsed, longest_step);
  context_.narrator.set_speaking(audio_ && audio_->speaking());
  const scenes::Frame frame = stage_.step(elapsed, size, events.inputs);
  last_step_ = minimised_ ? std::nullopt : std::optional{now};
  was_moving_ = frame.moving;
  owes_report_ = owes_report_ || frame.came_to_rest;
  const bool resizing = watcher_.resizing();
  // A save that fails adds a notice, which the next step shows.
  const std::size_t notices = household_.notices.size();
  const bool is_keeping = saving() || household_.notices.size() > notices;
  if (minimised_) return std::nullopt;

  paint(frame, size,
        resizing       ? Sharpness::Any
        : frame.moving ? Sharpness::Near
                       : Sharpness::Exact,
        events.exposed);
  const bool sound_is_changing = sound(frame);
  if (!gamepads_) gamepads_.emplace();
  const bool is_catching_up = watcher_.settling() || is_keeping || !is_picture_complete();
  if (stage_.resting() && !is_catching_up && std::exchange(owes_report_, false) &&
      report_ != nullptr)
    *report_ << inspection(stage_, size, household_.settings.language) << std::endl;
  follow_fullscreen();
  // The history is read in the first moments of rest, a month at a step.
  const bool is_reading = !frame.moving && !is_catching_up && household_.history.read_some();
  if (frame.thinking) return now;
  if (frame.moving || sound_is_changing || is_catching_up || is_reading) return now + frame_seconds;
  return frame.wake_in ? std::optional{now + *frame.wake_in} : std::nullopt;
}

platform::Events App::wait(std::optional<double> seconds) {
  return platform::wait_for_events(seconds, window_.size(), gamepads_ ? &*gamepads_ : nullptr);
}

void App::follow_fullscreen() {
  const household::Settings& settings = household_.settings;
  if (environment_.fill_screen) return environment_.fill_screen(settings.fullscreen);
  window_.set_fullscreen(settings.fullscreen, settings.maximised);
}

void App::paint(const scenes::Frame& frame, ui::Vec size, Sharpness sharpness, bool exposed) {
  const bool would_sharpen = sharpness < painted_sharpness_;
  if (frame.draws == painted_ && frame.upcoming.empty() && is_picture_complete() &&
      !would_sharpen && !exposed)
    return painter_.collect();
  outcome_ = painter_.paint(frame.draws, size, sharpness, exposed, frame.upcoming);
  if (sharpness == Sharpness::Exact && is_picture_complete()) painter_.prepare(stage_.backdrops());
  painted_ = frame.draws;
  painted_sharpness_ = sharpness;
  ++frames_painted_;
}

bool App::sound(const scenes::Frame& frame) {
  if (!audio_ && environment_.may_sound())
    audio_.emplace(environment_.assets, std::move(environment_.speaker));
  if (!audio_) {
    for (const ui::Utterance& line : frame.utterances) environment_.tell_unspoken(line.text);
    return false;
  }
  const household::Settings& settings = household_.settings;
  const double scale = settings.muted ? 0 : 1.0 / household::loudest;
  audio_->set_volumes(settings.effects_volume * scale, settings.music_volume * scale);
  for (const std::string& name : frame.sounds) audio_->play(name);
  audio_->set_voice_volume(settings.voice_volume * scale);
  for (const auto& [text, interrupts] : frame.utterances) {
    if (!audio_->say(text, settings.language, interrupts)) environment_.tell_unspoken(text);
  }
  const bool is_speaking = audio_->update_voice();
  return audio_->update_music(frame.music) || is_speaking;
}

}  // namespace pyramides::app
