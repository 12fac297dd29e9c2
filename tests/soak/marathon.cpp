// A thousand games through the whole program, on SDL's dummy drivers, with the memory in use.

#include <malloc.h>

#include <iostream>

#include "app/app.hpp"
#include "app/finger.hpp"
#include "support/folder.hpp"

namespace {

using namespace pyramides;

constexpr int games_in_all = 1000;

double resident_megabytes() {
  long size = 0;
  long resident = 0;
  std::ifstream{"/proc/self/statm"} >> size >> resident;
  return static_cast<double>(resident * sysconf(_SC_PAGESIZE)) / 1e6;
}

class Marathon {
 public:
  Marathon()
      : app_{app::parse_flags({"--window", "480x320", "--speed", "instant", "--seed", "1"}),
             {PYRAMIDES_BINARY_DIR "/assets/", home_.path()},
             std::cout,
             std::cerr} {
    step({});
    for (const char* id : {"ramses", "classic", "target-less", "target-less", "seat-0", "name",
                           "key-z", "done", "done", "seat-1", "scribe", "done", "back"})
      tap(id);
  }

  /// From the menu, through the review, and back to it.
  void play(const char* game) {
    for (const char* id : {game, "play"}) tap(id);
    while (app_.stage().scene_name() != "results") tap(testing::random_move(app_.stage(), rng_));
    for (const char* id : {"review", "back", "menu"}) tap(id);
  }

 private:
  void step(const platform::Events& events) {
    app_.step(now_ += 0.6, events);
    // A review's thinking is left unfinished, as by somebody who leaves at once.
    while (!app_.stage().resting() && app_.stage().scene_name() != "review")
      app_.step(now_ += 0.001, {});
  }

  void tap(const std::string& id) { step(testing::tap_on(app_.stage(), id)); }

  testing::Folder home_;
  app::App app_;
  Rng rng_{1};
  double now_ = 0;
};

}  // namespace

int main() {
  try {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    Marathon marathon;
    std::cout << "| Games | Resident, MB | Heap in use, MB | Open files |\n|--:|--:|--:|--:|\n";
    for (int games = 1; games <= games_in_all; ++games) {
      marathon.play(games % 2 == 0 ? "ramses" : "pyramidsis");
      if (games % 100 != 0) continue;
      const auto heap = mallinfo2();
      std::cout << "| " << games << " | " << resident_megabytes() << " | "
                << static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6 << " | "
                << testing::open_files() << " |" << std::endl;
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "pyramides-marathon: " << error.what() << '\n';
    return 1;
  }
}
