#include "support/rig.hpp"

#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "ai/bots.hpp"
#include "format/stop.hpp"
#include "rules/lists.hpp"
#include "text/fingerprint.hpp"
#include "text/unicode.hpp"

namespace pyramides::testing {
namespace {

using Phase = ui::Pointer::Phase;

/// In the game's time: longer than a game between computer players.
constexpr double patience = 3000;
/// In slices, which take none of the game's time.
constexpr int longest_thought = 100'000;

constexpr int latest_answer = 4;

household::Household household_for(const RigOptions& options) {
  household::Household home{.settings = {.language = options.language,
                                         .motion = options.motion,
                                         .legibility = options.legibility}};
  if (!options.first_launch) home.roster.taught = every_topic;
  return home;
}

std::function<Seed()> counting_from(Seed next) {
  return [next]() mutable { return next++; };
}

scenes::Context context_for(Rig& rig, const RigOptions& options) {
  static const EvenMetrics even;
  static const auto languages = shipped_languages();
  return {.household = rig.household,
          .dealer = rig.dealer,
          .metrics = options.metrics != nullptr ? *options.metrics : even,
          .languages = languages,
          .bots = ai::bots(),
          .today = [] { return Day{20261225}; },
          .online = &rig.online,
          .relay = [&rig](auto link) { return made_late(std::move(link), rig.delays); }};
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

const std::vector<Stop>& shipped_expedition() {
  static const auto stops =
      format::read_expedition(PYRAMIDES_SOURCE_DIR "/assets/expedition", std::cerr);
  return stops;
}

household::Sources counting_sources(Seed launch) {
  return {counting_from(7), counting_from(7),
          [rng = Rng{launch, 99}]() mutable { return text::in_hex(rng.next()); },
          [time = rig_noon + household::Time{launch} * 2000]() mutable { return ++time; },
          [](household::Time time) {
            const auto seconds = static_cast<std::time_t>(time / 1000);
            const std::tm date = *std::gmtime(&seconds);
            return (date.tm_year + 1900) * 10000 + (date.tm_mon + 1) * 100 + date.tm_mday;
          }};
}

std::optional<Seed> late_link_seed() {
  const char* seed = std::getenv("PYRAMIDES_LATE_LINK");
  return seed != nullptr ? std::optional{static_cast<Seed>(std::stoul(seed))} : std::nullopt;
}

Rig::Rig(const RigOptions& options)
    : window{options.window},
      household{household_for(options)},
      dealer{shelf, household, shipped_expedition(), ai::bots(), counting_sources(options.launch)},
      delays{options.late_link ? latest_answer : 0, options.late_link.value_or(0)},
      ether{options.ether ? options.ether : std::make_shared<Ether>()},
      online{ether->ports(route, options.is_a_desktop), household.outings},
      context{context_for(*this, options)},
      stage{context, scenes::menu(context)},
      waits_for_link_{options.waits_for_link} {
  step(0, {});
}

void Rig::open(scenes::ScenePtr scene) {
  context.show(std::move(scene));
  resting_ = false;
  step(0, {});
}

void Rig::open(Record record) {
  const bool is_resumed = record.moves() > 0;
  open(scenes::table_for(context, dealer.adopt(std::move(record))));
  // Such a table takes no tap that could be the second half of the one that opened it.
  if (is_resumed) wait(ui::double_tap_seconds + frame_seconds);
}

void Rig::open(const ramses::Options& options, const ramses::Deal& dealt) {
  household.plan.game = GameKind::Ramses;
  household.plan.options<ramses::Ramses>() = options;
  open_planned(Match<ramses::Ramses>{options, dealt});
}

void Rig::open(const pyramidsis::Options& options, const pyramidsis::Deal& dealt) {
  household.plan.game = GameKind::Pyramidsis;
  household.plan.options<pyramidsis::Pyramidsis>() = options;
  open_planned(Match<pyramidsis::Pyramidsis>{options, dealt});
}

void Rig::open(const grand::Options& options, const grand::Deal& dealt) {
  household.plan.game = GameKind::Grand;
  household.plan.options<grand::Grand>() = options;
  open_planned(Match<grand::Grand>{options, dealt});
}

void Rig::open_planned(AnyMatch match) {
  Record record = household::record_for(household.plan, 1);
  record.bot_seed = 1;
  record.match = std::move(match);
  open(std::move(record));
}

Player Rig::enrol(Player player) {
  player.id = dealer.sources().new_id();
  household.roster.members.push_back({player});
  return player;
}

void Rig::give_totals(const Player& player, const Profile& figures) {
  household::Member* member = household.roster.find(player.id);
  (member != nullptr ? member->earlier : household.roster.guests_earlier)
      .push_back({dealer.sources().new_id(), std::make_shared<const Profile>(figures)});
}

const Profile& Rig::profile(const std::string& name) const {
  const household::Member* member = household.roster.called(name);
  if (member == nullptr && !name.empty()) throw std::runtime_error{"nobody is called " + name};
  return household.profile_of(member != nullptr ? member->player : Player{});
}

void Rig::step(double seconds, const std::vector<ui::Input>& inputs) {
  const int heard = count_of(sounds);
  run_frame(seconds, inputs);
  while (waits_for_link_ && delays.holds_any()) run_frame(0, {});
  frame.sounds.assign(sounds.begin() + heard, sounds.end());
}

void Rig::run_frame(double seconds, const std::vector<ui::Input>& inputs) {
  delays.next_frame();
  clock += seconds;
  context.narrator.set_speaking(clock < voice_ends_at);
  ether->step(ages_the_ether ? seconds : 0);
  online.step(ether->now());
  frame = stage.step(seconds, window, inputs);
  const bool has_news = online.finish_step(ether->now()) == ether->now() || !ether->is_quiet(route);
  for (const ui::Utterance& line : frame.utterances) {
    voice_ends_at = (line.interrupts ? clock : std::max(clock, voice_ends_at)) +
                    seconds_per_letter * count_of(text::letters_of(line.text));
    spoken.push_back(line);
  }
  sounds.insert(sounds.end(), frame.sounds.begin(), frame.sounds.end());
  resting_ = frame.came_to_rest || !frame.moving || (resting_ && inputs.empty() && seconds == 0);
  resting_ = resting_ && !has_news;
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

std::vector<std::string> Rig::invited() const {
  std::vector<std::string> ids;
  for (const ui::Node* node : ui::invited(tree())) ids.push_back(node->id);
  return ids;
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
