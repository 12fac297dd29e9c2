#include "support/rig.hpp"

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "ai/bots.hpp"
#include "format/stop.hpp"
#include "rules/lists.hpp"
#include "text/unicode.hpp"

namespace pyramides::testing {
namespace {

using Phase = ui::Pointer::Phase;

/// In the game's time: longer than a game between computer players.
constexpr double patience = 3000;
/// In slices, which take none of the game's time.
constexpr int longest_thought = 100'000;

scenes::Context context_for(const RigOptions& options) {
  static const EvenMetrics even;
  static const auto languages = shipped_languages();
  scenes::Context context{options.metrics != nullptr ? *options.metrics : even, languages,
                          [seed = Seed{7}]() mutable { return seed++; }, ai::bots()};
  context.settings.language = options.language;
  context.settings.motion = options.motion;
  static const auto stops =
      format::read_expedition(PYRAMIDES_SOURCE_DIR "/assets/expedition", std::cerr);
  context.expedition = stops;
  context.today = [] { return Day{20261225}; };
  context.settings.sight = options.sight;
  if (!options.first_launch) context.family.taught = every_topic;
  return context;
}

}  // namespace

double EvenMetrics::width(std::string_view line) const {
  return 0.5 * static_cast<double>(std::count_if(line.begin(), line.end(),
                                                 [](char byte) { return (byte & 0xc0) != 0x80; }));
}

std::vector<text::Language> shipped_languages() {
  std::vector<text::Language> languages(1);
  for (const auto& entry :
       std::filesystem::directory_iterator{PYRAMIDES_SOURCE_DIR "/assets/locales"}) {
    if (entry.path().extension() != ".po") continue;
    std::ostringstream content;
    content << std::ifstream{entry.path()}.rdbuf();
    languages.push_back({entry.path().stem().string(), text::parse_po(content.str())});
  }
  return languages;
}

Rig::Rig(const RigOptions& options)
    : window{options.window}, context{context_for(options)}, stage{context, scenes::menu(context)} {
  step(0, {});
}

void Rig::open(scenes::ScenePtr scene) {
  context.show(std::move(scene));
  resting_ = false;
  step(0, {});
}

void Rig::open(const ramses::Options& options, const ramses::Deal& dealt) {
  context.plan.game = GameKind::Ramses;
  context.plan.ramses = options;
  open_planned(Match<ramses::Ramses>{options, dealt});
}

void Rig::open(const pyramidsis::Options& options, const pyramidsis::Deal& dealt) {
  context.plan.game = GameKind::Pyramidsis;
  context.plan.pyramidsis = options;
  open_planned(Match<pyramidsis::Pyramidsis>{options, dealt});
}

void Rig::open(const grand::Options& options, const grand::Deal& dealt) {
  context.plan.game = GameKind::Grand;
  context.plan.grand = options;
  open_planned(Match<grand::Grand>{options, dealt});
}

void Rig::open_planned(AnyMatch match) {
  Record record = context.plan.deal(1);
  record.match = std::move(match);
  open(scenes::table_for(context, std::move(record)));
}

void Rig::step(double seconds, const std::vector<ui::Input>& inputs) {
  clock += seconds;
  context.narrator.set_speaking(clock < voice_ends_at);
  frame = stage.step(seconds, window, inputs);
  for (const ui::Utterance& line : frame.utterances) {
    voice_ends_at = (line.interrupts ? clock : std::max(clock, voice_ends_at)) +
                    seconds_per_letter * count_of(text::letters_of(line.text));
    spoken.push_back(line);
  }
  sounds.insert(sounds.end(), frame.sounds.begin(), frame.sounds.end());
  resting_ = frame.came_to_rest || !frame.moving || (resting_ && inputs.empty() && seconds == 0);
  if (after_each_frame) after_each_frame();
}

void Rig::send(const std::vector<ui::Input>& inputs) { step(0, inputs); }

void Rig::wait(double seconds) {
  for (double left = seconds; left > 1e-9;) {
    const double slice = std::min(left, frame_seconds);
    step(slice, {});
    left -= slice;
  }
}

void Rig::settle() {
  int slices = 0;
  for (const double deadline = clock + patience; !resting_;
       step(frame.thinking ? 0 : frame_seconds, {})) {
    if (clock > deadline) throw std::runtime_error{"the screen never comes to rest"};
    slices = frame.thinking ? slices + 1 : 0;
    if (slices > longest_thought) throw std::runtime_error{"the computer never stops thinking"};
  }
}

void Rig::wait_for(const std::string& sound) {
  for (const double deadline = clock + patience; !contains(frame.sounds, sound);
       step(frame_seconds, {})) {
    if (clock > deadline) throw std::runtime_error{"the sound '" + sound + "' never comes"};
  }
}

void Rig::touch(const std::string& id) {
  const ui::Vec at = centre_of(id);
  send({ui::Pointer{Phase::Down, at}, ui::Pointer{Phase::Up, at}});
}

void Rig::tap(const std::string& id) {
  touch(id);
  settle();
}

void Rig::press(const std::string& id, ui::Vec then_move_by) {
  finger_ = centre_of(id) + then_move_by;
  send({ui::Pointer{Phase::Down, centre_of(id)}, ui::Pointer{Phase::Move, finger_}});
}

void Rig::release() { send({ui::Pointer{Phase::Up, finger_}}); }

void Rig::drag(const std::string& id, ui::Vec by) {
  press(id, by);
  release();
  settle();
}

void Rig::keys(std::initializer_list<ui::Key> pressed) {
  for (const ui::Key key : pressed) {
    send({key});
    settle();
  }
}

void Rig::tab_to(const std::string& id) {
  for (int tabs = 0; focused() != id; ++tabs) {
    if (tabs > count_of(tree().nodes)) throw std::runtime_error{"Tab never reaches '" + id + "'"};
    keys({ui::Key::Next});
  }
}

const ui::Node& Rig::node(const std::string& id) const {
  if (!has(id)) throw std::runtime_error{"scene '" + scene() + "' has no widget '" + id + "'"};
  return *tree().find(id);
}

std::vector<std::string> Rig::enabled_moves() const {
  std::vector<std::string> ids;
  for (const ui::Node& item : tree().nodes) {
    if (item.role == ui::Role::Move && item.enabled()) ids.push_back(item.id);
  }
  return ids;
}

std::vector<ui::Rect> Rig::drawn(const std::string& sprite) const {
  std::vector<ui::Rect> places;
  for (const ui::Draw& draw : frame.draws) {
    const auto* what = std::get_if<ui::SpriteDraw>(&draw.what);
    if (what != nullptr && what->name == sprite) places.push_back(draw.rect);
  }
  return places;
}

}  // namespace pyramides::testing
