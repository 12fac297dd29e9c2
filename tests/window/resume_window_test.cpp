#include <thread>

#include "format/game_file.hpp"
#include "format/record.hpp"
#include "rules/lists.hpp"
#include "support/catch.hpp"
#include "window/desktop.hpp"

namespace pyramides::testing {
namespace {

const std::vector<std::string> small_and_instant{"--window", "480x320", "--speed", "instant"};

std::vector<std::string> flags_of_game(Rng& rng) {
  std::vector<std::string> flags = small_and_instant;
  const bool is_ramses = rng.below(3) > 0;
  flags.insert(flags.end(), {"--seed", std::to_string(rng.below(1000)), "--game",
                             is_ramses ? "ramses" : "pyramidsis", "--seats",
                             rng.below(2) == 0 ? "human,human" : "human,scribe"});
  if (is_ramses) flags.insert(flags.end(), {"--rules", "classic"});
  return flags;
}

std::vector<std::string> actions_in(const std::filesystem::path& file) {
  return std::visit(
      [](const auto& match) {
        return format::names(match.actions()).template get<std::vector<std::string>>();
      },
      format::read_game_file(file).match);
}

}  // namespace

TEST_CASE("Killed at any moment of play, the game resumes with all that was shown") {
  const Desktop desktop;
  const auto folder = desktop.home().path() / "Pyramides";
  Rng rng{1};
  std::optional<Played> game;
  int kills = 0;
  int in_mid_write = 0;
  int with_last_tap = 0;
  for (; kills < soak(sanitized ? 3 : 8, 200); ++kills) {
    if (!game || game->tree().at("scene") == "results") {
      game.reset();
      std::filesystem::remove_all(folder);
      game.emplace(desktop, flags_of_game(rng));
    }
    const auto next_move = [&] {
      const auto moves = game->enabled_moves();
      return contains(moves, "lift") && rng.below(2) == 0 ? "lift" : rng.pick(moves);
    };
    for (int taps = rng.below(4); taps > 0 && !game->enabled_moves().empty(); --taps)
      game->tap(next_move());
    if (game->tree().at("scene") == "results") {
      --kills;
      continue;
    }
    const std::string name = exists(folder / "ramses.json") ? "ramses" : "pyramidsis";
    const auto shown = actions_in(folder / (name + ".json"));
    REQUIRE(game->tree().at("moves") == shown.size());
    game->touch(next_move());
    // Most of these fall within the first write, and some within the computer's answer.
    std::this_thread::sleep_for(std::chrono::microseconds{rng.below(1 << (8 + rng.below(10)))});
    game->kill();
    in_mid_write += exists(folder / (name + ".new")) ? 1 : 0;

    game.emplace(desktop, small_and_instant);
    REQUIRE(!game->has("notice"));
    const bool had_ended = exists(folder / (name + "-finished.json"));
    auto kept = actions_in(folder / (name + (had_ended ? "-finished.json" : ".json")));
    REQUIRE(kept.size() >= shown.size());
    REQUIRE(std::equal(shown.begin(), shown.end(), kept.begin()));
    with_last_tap += kept.size() > shown.size() ? 1 : 0;
    if (had_ended) {
      game.reset();
      continue;
    }
    game->tap("continue");
    REQUIRE(game->tree().at("moves") >= kept.size());
  }
  if (soak(0, 1) == 1)
    WARN(kills << " kills, " << in_mid_write << " in mid-write; " << with_last_tap
               << " had saved more than they had shown");
}

TEST_CASE("A name with accents survives a restart, and a saved game opens from the command line") {
  const Desktop desktop;
  {
    Played game{desktop, small_and_instant};
    for (const char* id : {"ramses", "seat-0", "name", "key-z", "key-o", "key-é", "done", "done"})
      game.tap(id);
    CHECK(game.quit() == 0);
  }
  {
    Played game{desktop, small_and_instant};
    game.tap("ramses");
    CHECK(game.widget("seat-0").at("label") == "Zoé");
  }
  Played opened{desktop, {samples / "v1/ramses.json", "--window", "640x400"}};
  opened.tap("understood");
  CHECK(opened.widget("speech").at("label") == "Fennec, find the lotus, but not the vase!");
}

TEST_CASE("With no home folder the game plays on, and says that it cannot save") {
  const Desktop desktop;
  Played game{desktop,
              {"--game", "ramses", "--window", "480x320", "--speed", "instant"},
              {"HOME=", "XDG_DATA_HOME="}};
  game.tap("draw");
  CHECK(game.tree().at("moves") == 1);
  CHECK_THAT(game.widget("notice").at("label").get<std::string>(), mentions("cannot be saved"));
}

}  // namespace pyramides::testing
