// The real program while it is played and while it rests, seen from outside.

#include "bench.hpp"
#include "rules/lists.hpp"
#include "rules/rng.hpp"
#include "screen.hpp"

namespace pyramides::bench {
namespace {

using testing::Desktop;
using testing::Played;

/// From the menu, through thirty moves of classic Ramsès for two.
void memory_in_a_game(const std::string& size) {
  const Desktop desktop{false, size};
  Played game{desktop, {"--window", size, "--speed", "fast", "--seed", "7"}, default_renderer};
  for (const char* id : {"ramses", "classic", "play", "skip"}) game.tap(id);
  Samples megabytes;
  for (Rng rng{1}; megabytes.size() < 30 && game.tree().at("scene") != "results";) {
    const auto moves = game.enabled_moves();
    game.tap(contains(moves, "lift") ? "lift" : rng.pick(moves));
    megabytes.push_back(megabytes_of(game.id()));
    // Taps that follow closely in one spot would count as drumming.
    sleep_for(350);
  }
  print_row("Memory in a game, with sound and voice", "Pyramides, " + size, megabytes, "MB");
}

double processor_ms_of(pid_t process) {
  double total = 0;
  for (const auto& task :
       std::filesystem::directory_iterator{fmt::format("/proc/{}/task", process)})
    total += std::stod(testing::content_of(task.path() / "schedstat")) / 1e6;
  return total;
}

void print_idling(const std::string& state, const Screen& screen, const Played& game) {
  constexpr double span_ms = 2000;
  Samples changes;
  Samples percent;
  for (int round = 0; round < 5; ++round) {
    const double before = processor_ms_of(game.id());
    changes.push_back(count_of(screen.watch(screen.picture(), milliseconds_now(), span_ms)));
    percent.push_back(100 * (processor_ms_of(game.id()) - before) / span_ms);
  }
  print_row("Changes on the screen in 2 s", state, changes, "");
  print_row("Share of a core, muted", state, percent, "%");
}

void idling() {
  const Screen screen{true};
  Played game{screen.desktop(), {"--game", "ramses", "--window", "1280x800"}, default_renderer};
  game.tap("mute");
  // Until the pulse that shows a child what to tap is over.
  sleep_for(16'000);
  print_idling("Pyramides, resting", screen, game);
  screen.desktop().xdotool({"windowminimize", "--sync", game.window()});
  sleep_for(1000);
  print_idling("Pyramides, minimised", screen, game);
}

/// The pointer must be on something that answers it.
void print_answer_time(const std::string& name, const Screen& screen) {
  const testing::Process finger{{"xdotool", "-"}, {screen.desktop().environment()}};
  Samples delays;
  sleep_for(600);
  for (int press = 0; press < 15; ++press) {
    const Screen::Picture before = screen.picture();
    const double began = milliseconds_now();
    finger.write("mousedown 1\n");
    delays.push_back(screen.watch(before, began, 100).at(0).milliseconds);
    // Lifted elsewhere, it plays nothing.
    finger.write("mousemove 5 400 mouseup 1 mousemove restore\n");
    sleep_for(600);
  }
  print_row("Finger down to the first changed pixel", name, delays, "ms");
}

void answering() {
  const Screen screen;
  {
    const Played game{
        screen.desktop(), {"--game", "ramses", "--window", "1280x800"}, default_renderer};
    screen.desktop().xdotool(game.pointer_on("draw"));
    print_answer_time("Pyramides", screen);
  }
  const testing::Process bare{{bare_window}, {screen.desktop().environment()}};
  print_answer_time("Bare window, software", screen);
}

}  // namespace

void play() {
  memory_in_a_game("1280x800");
  memory_in_a_game("3840x2160");
  idling();
  answering();
}

}  // namespace pyramides::bench
