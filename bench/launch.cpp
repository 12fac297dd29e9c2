// From the start of a program to its picture on the screen, and its memory then.

#include <set>

#include "bench.hpp"
#include "screen.hpp"

namespace pyramides::bench {
namespace {

struct Launched {
  std::string name;
  std::vector<std::string> command;
  std::vector<std::string> environment;
  /// Long enough for it to have loaded.
  double watch_ms = 700;
  Samples first;
  Samples complete;
  Samples megabytes;
};

/// A blank window has fewer colours.
bool shows_something(const Screen::Change& change) {
  return std::set<std::uint32_t>{change.picture.begin(), change.picture.end()}.size() >= 8;
}

void launch_once(const Screen& screen, Launched& program) {
  const testing::Desktop& desktop = screen.desktop();
  if (program.name.ends_with("first launch ever")) remove_all(desktop.home().path() / "first");
  auto environment = desktop.environment();
  environment.insert(environment.end(), program.environment.begin(), program.environment.end());
  sleep_for(200);

  const Screen::Picture empty = screen.picture();
  const double began = milliseconds_now();
  const testing::Process process{program.command, {environment, true}};
  const auto changes = screen.watch(empty, began, program.watch_ms);
  const auto first = std::find_if(changes.begin(), changes.end(), shows_something);
  if (first == changes.end()) throw std::runtime_error{program.name + " shows nothing"};
  program.first.push_back(first->milliseconds);
  program.complete.push_back(changes.back().milliseconds);
  program.megabytes.push_back(megabytes_of(process.id()));
}

std::vector<Launched> programs_in(const testing::Folder& home, const std::string& bus) {
  home.write(".config/gcompris/gcompris-qt.conf",
             "[%General]\nenableAutomaticDownloads=false\nfullscreen=false\n");
  home.write("game.json", testing::content_of(testing::samples / "v1/ramses.json"));
  const std::string first = home.path() / "first";
  auto all_new = default_renderer;
  all_new.insert(all_new.end(), {"XDG_DATA_HOME=" + first, "XDG_CACHE_HOME=" + first});
  const std::vector<std::string> offline{"DBUS_SESSION_BUS_ADDRESS=disabled:", "NO_AT_BRIDGE=1",
                                         "GSETTINGS_BACKEND=memory"};
  const std::vector<std::string> menu{testing::game_program, "--window", "1280x800"};
  auto resumed = menu;
  resumed.push_back(home.path() / "game.json");
  return {{"Pyramides, menu", menu, default_renderer},
          {"Pyramides, a resumed game", resumed, default_renderer},
          {"Pyramides, first launch ever", menu, all_new},
          {"Bare window, software", {bare_window}},
          {"Bare window, SDL's default", {"env", "-u", "SDL_RENDER_DRIVER", bare_window}},
          {"Fifteen", {"/usr/games/sgt-fifteen"}, offline, 700},
          {"Aisleriot", {"/usr/games/sol"}, offline, 1500},
          {"KPat", {"/usr/games/kpat"}, {"DBUS_SESSION_BUS_ADDRESS=" + bus}, 3000},
          {"GCompris", {"/usr/games/gcompris-qt"}, offline, 3000}};
}

}  // namespace

void launch() {
  constexpr int rounds = 7;
  const Screen screen;
  // KPat does not start without one.
  testing::Process bus{{"dbus-daemon", "--session", "--nofork", "--print-address"},
                       {screen.desktop().environment()}};
  std::vector<Launched> programs = programs_in(screen.desktop().home(), bus.read_line().value());
  // This round is not counted: it brings each program's files into memory.
  for (Launched program : programs) {
    program.watch_ms *= 3;
    launch_once(screen, program);
  }
  for (int round = 0; round < rounds; ++round) {
    for (Launched& program : programs) launch_once(screen, program);
  }

  for (const Launched& program : programs)
    print_row("Launch to the first picture", program.name, program.first, "ms");
  for (const Launched& program : programs) {
    if (program.name.starts_with("Pyramides"))
      print_row("Launch to the last change", program.name, program.complete, "ms");
  }
  for (const Launched& program : programs)
    print_row("Memory after launch", program.name, program.megabytes, "MB");
}

}  // namespace pyramides::bench
