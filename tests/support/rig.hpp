#pragma once

#include <functional>
#include <string>

#include "remote/client.hpp"
#include "scenes/stage/routes.hpp"
#include "scenes/stage/stage.hpp"
#include "support/deals.hpp"
#include "support/ether.hpp"
#include "support/late_link.hpp"

namespace pyramides::testing {

/// Stands in for the font: every letter is as wide, and only Latin ones can be drawn.
class EvenMetrics : public ui::TextMetrics {
 public:
  [[nodiscard]] double width(std::string_view line) const override;
  [[nodiscard]] bool can_draw(char32_t letter) const override { return letter < 0x250; }
};

std::vector<text::Language> shipped_languages();
const std::vector<Stop>& shipped_expedition();

/// With PYRAMIDES_LATE_LINK set to a seed, every table of every rig gets its answers late.
std::optional<Seed> late_link_seed();

inline const std::set<std::string> every_topic{
    "lesson-junior", "lesson-classic", "lesson-pyramidsis",
    "lesson-grand",  "duel",           "scorpion",
    "mummy",         "scarab",         "age"};

/// Noon on the rigs' day, 25 December 2026.
inline constexpr household::Time rig_noon = 1'798'200'000'000;
/// Seeds, ids and times that count upwards. Days are those of Greenwich.
household::Sources counting_sources(Seed launch = 0);

struct RigOptions {
  ui::Vec window{1280, 800};
  ui::Motion motion{ui::Speed::Instant};
  std::string language = "en";
  /// Without it, EvenMetrics.
  const ui::TextMetrics* metrics = nullptr;
  ui::Legibility legibility;
  /// Otherwise every lesson has been offered, and every card explained.
  bool first_launch = false;
  /// Each launch on one folder needs its own, for its ids and its clock.
  Seed launch = 0;
  std::optional<Seed> late_link = late_link_seed();
  /// After each step, frames that take no time follow until all that is late has come. So the same
  /// taps give the same results, however late the link.
  bool waits_for_link = true;
  /// The way to other rigs. Without it, the rig has a server to itself.
  std::shared_ptr<Ether> ether;
  /// Otherwise it is a page.
  bool is_a_desktop = true;
};

/// The real scenes without SDL, with a finger and a clock. A request that cannot be met throws.
class Rig {
 public:
  explicit Rig(const RigOptions& options = {});

  void open(scenes::ScenePtr scene);
  void open(Record record);
  void open(const ramses::Options& options, const ramses::Deal& dealt);
  void open(const pyramidsis::Options& options, const pyramidsis::Deal& dealt);
  void open(const grand::Options& options, const grand::Deal& dealt);

  /// A new member, as he is kept.
  Player enrol(Player player);
  /// Gives that member, or else the guests, figures as version 1 kept them.
  void give_totals(const Player& player, const Profile& figures);
  /// Of the member with that name, or else of the guests.
  [[nodiscard]] const Profile& profile(const std::string& name = "") const;

  void send(const std::vector<ui::Input>& inputs);
  void step(double seconds, const std::vector<ui::Input>& inputs);
  void wait(double seconds);
  /// Runs until the screen waits for a person.
  void settle();
  /// Runs until that sound is cued.
  void wait_for(const std::string& sound);

  /// Taps, and lets no time pass.
  void touch(const std::string& id);
  /// Taps, and settles.
  void tap(const std::string& id);
  /// Presses and moves, without letting go.
  void press(const std::string& id, ui::Vec then_move_by = {});
  void release();
  void drag(const std::string& id, ui::Vec by);
  /// Presses each, and settles after it.
  void keys(std::initializer_list<ui::Key> pressed);
  void tab_to(const std::string& id);
  [[nodiscard]] std::string focused() const {
    return stage.focused() != nullptr ? stage.focused()->id : "";
  }

  [[nodiscard]] const ui::Tree& tree() const { return stage.tree(); }
  [[nodiscard]] bool has(const std::string& id) const { return tree().find(id) != nullptr; }
  [[nodiscard]] const ui::Node& node(const std::string& id) const;
  /// In window points.
  [[nodiscard]] ui::Vec centre_of(const std::string& id) const {
    return node(id).rect.centre() * tree().unit;
  }
  [[nodiscard]] std::vector<std::string> enabled_moves() const;
  [[nodiscard]] std::vector<std::string> invited() const;
  [[nodiscard]] const std::string& scene() const { return stage.scene_name(); }
  [[nodiscard]] int moves() const { return stage.moves().value(); }
  /// The mascot's line, or the refusal in its place.
  [[nodiscard]] std::string speech() const {
    return node(has("refusal") ? "refusal" : "speech").label;
  }
  /// Where the last frame drew that sprite.
  [[nodiscard]] std::vector<ui::Rect> drawn(const std::string& sprite) const;

  ui::Vec window;
  household::Household household;
  Shelf shelf;
  household::Dealer dealer;
  Delays delays;
  std::shared_ptr<Ether> ether;
  Ether::RoutePtr route = std::make_shared<Ether::Route>();
  /// Otherwise its time is another rig's too, which has counted it.
  bool ages_the_ether = true;
  remote::Client online;
  scenes::Context context;
  scenes::Stage stage;
  scenes::Frame frame;
  /// Every cue so far.
  std::vector<std::string> sounds;
  std::vector<ui::Utterance> spoken;
  /// Of a voice that takes time.
  double seconds_per_letter = 0;
  double voice_ends_at = 0;
  double clock = 0;
  double frame_seconds = 0.05;
  std::function<void()> after_each_frame;

 private:
  void open_planned(AnyMatch match);
  void run_frame(double seconds, const std::vector<ui::Input>& inputs);

  bool waits_for_link_;
  ui::Vec finger_;
  bool resting_ = false;
};

}  // namespace pyramides::testing
