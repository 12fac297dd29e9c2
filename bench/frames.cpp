// The whole program in this process, in real time, with each step timed until the X server has its
// pixels. Saves go to the disk, and the cache of sprites starts empty.

#include <optional>

#include "app/app.hpp"
#include "app/finger.hpp"
#include "bench.hpp"
#include "screen.hpp"

namespace pyramides::bench {
namespace {

class Timed {
 public:
  explicit Timed(std::vector<std::string> flags) {
    flags.insert(flags.end(), {"--window", "1280x800", "--speed", "fast"});
    const std::string home = home_.path().string() + "/";
    app_.emplace(app::parse_flags(flags),
                 app::Host{PYRAMIDES_BINARY_DIR "/assets/", home, home + "cache/"}, std::cout,
                 std::cerr);
    // Launch is measured elsewhere.
    app_->step(platform::seconds_now(), {});
    next_ = platform::seconds_now();
    settle();
  }

  void tap(const std::string& id) {
    // Taps that follow closely in one spot would count as drumming.
    for (const double until = platform::seconds_now() + 0.35; platform::seconds_now() < until;)
      step(wait(until));
    if (stage().tree().find(id) != nullptr) step(testing::tap_on(stage(), id));
    settle();
  }

  void play(int taps) {
    for (Rng rng{1}; taps > 0 && stage().scene_name() != "results"; --taps)
      tap(testing::random_move(stage(), rng));
  }

  /// Returns the milliseconds from the last change of size until the picture is sharp.
  double drag_corner() {
    for (int move = 1; move <= 90; ++move) {
      SDL_SetWindowSize(&app_->window().handle(), 1280 - 8 * std::min(move, 100 - move),
                        800 - 5 * std::min(move, 100 - move));
      step(wait(0));
    }
    return milliseconds_of([this] {
      while (next_ && *next_ < platform::seconds_now() + 0.1) step(wait(*next_));
    });
  }

  void print(const std::string& what) {
    const std::string name = "Pyramides, " + app_->window().easel().name();
    print_row("Frame time: " + what, name, times_, "ms");
    print_row("… its 99th centile", name, {quantile(times_, 0.99)}, "ms");
  }

  void forget() { times_.clear(); }

 private:
  [[nodiscard]] const scenes::Stage& stage() const { return app_->stage(); }

  platform::Events wait(double until) {
    return app_->wait(std::min(until, next_.value_or(until)) - platform::seconds_now());
  }

  void settle() {
    while (!stage().resting()) step(wait(next_.value()));
  }

  void step(const platform::Events& events) {
    const long painted = app_->frames_painted();
    const double took =
        milliseconds_of([&] { next_ = app_->step(platform::seconds_now(), events); });
    // A slow step holds up the next frame, even if it paints nothing itself.
    if (app_->frames_painted() > painted || took > 16) times_.push_back(took);
    if (took > 12 && getenv("SLOW")) std::cerr << stage().scene_name() << " " << took << "\n";
  }

  testing::Folder home_;
  std::optional<app::App> app_;
  std::optional<double> next_;
  Samples times_;
};

}  // namespace

void frames() {
  const testing::Desktop desktop{false, "1280x800"};
  for (const std::string& setting : desktop.environment()) {
    const std::size_t equals = setting.find('=');
    setenv(setting.substr(0, equals).c_str(), setting.c_str() + equals + 1, 1);
  }
  {
    Timed game{{"--seed", "4294967295", "--rules", "classic", "--seats", "pharaoh,pharaoh,human"}};
    for (const char* id : {"settings", "close", "ramses", "play", "skip"}) game.tap(id);
    game.play(200);
    game.print("menus, classic Ramsès, results");
  }
  {
    Timed game{{"--game", "pyramidsis", "--seed", "7", "--seats", "human,pharaoh"}};
    game.play(200);
    game.print("Pyramidsis against the pharaoh");
  }
  {
    Timed game{{"--game", "ramses", "--rules", "grand", "--variants", "18,sandstorms", "--seed",
                "7", "--seats", "pharaoh,pharaoh"}};
    game.print("Grand Ramsès with a sandstorm");
  }
  Timed dragged{{"--game", "ramses"}};
  dragged.forget();
  const double sharpening = dragged.drag_corner();
  dragged.print("dragging the corner");
  print_row("… then until sharp", "Pyramides", {sharpening}, "ms");
}

}  // namespace pyramides::bench
