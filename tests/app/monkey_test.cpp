// soak/monkey_test.cpp goes further into the scenes. This one adds what lies around them: SDL's
// events, the painter and its thread, the sound and the disk.

#include "app/running.hpp"
#include "rules/lists.hpp"
#include "support/catch.hpp"

namespace pyramides::testing {
namespace {

class PromptWriter : public storage::Writer {
 public:
  void post(std::string /*topic*/, std::function<void()> job) override { job(); }
  [[nodiscard]] bool busy() const override { return false; }
  std::optional<std::string> take_failure() override { return std::nullopt; }
};

/// What SDL itself has to say, such as a change of size after F11.
std::vector<SDL_Event> pending_events() {
  std::vector<SDL_Event> events;
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) events.push_back(event);
  return events;
}

class WindowMonkey {
 public:
  /// The voice and the disk's thread keep real time, so with them no two runs are alike.
  WindowMonkey(Seed seed, bool in_real_time)
      : rng_{seed},
        game_{seed % 2 == 0 ? "fast" : "instant",
              in_real_time ? "dummy" : "none",
              {"--game", seed % 3 == 1 ? "pyramidsis" : "ramses"},
              in_real_time ? nullptr : std::make_unique<PromptWriter>()} {}

  /// One frame, with a few events. Returns how many.
  int fiddle() {
    std::vector<SDL_Event> events = pending_events();
    const int pending = count_of(events);
    for (int burst = 1 + rng_.below(3); burst > 0; --burst) add_event(events);
    game_.step(events);
    return count_of(events) - pending;
  }

  /// Left alone, the window must come to rest on a painted screen, with a way on.
  void check() {
    game_.send({window_event(SDL_WINDOWEVENT_FOCUS_LOST), window_event(SDL_WINDOWEVENT_RESTORED)});
    const scenes::Stage& stage = game_.app().stage();
    CAPTURE(stage.scene_name());
    for (int steps = 0; !stage.resting(); ++steps) {
      if (steps == 30'000) FAIL("the screen never comes to rest");
      game_.step(pending_events());
    }
    game_.send(pending_events());
    const auto& nodes = stage.tree().nodes;
    REQUIRE(
        std::any_of(nodes.begin(), nodes.end(), [](const auto& node) { return node.enabled(); }));
    const auto pixels = game_.screenshot();
    REQUIRE(copies_in(pixels, pixels.front()) < count_of(pixels));
    REQUIRE_THAT(game_.errors(), !mentions("cannot save"));
  }

 private:
  /// In points. It may be outside the window, as a dragged mouse is.
  ui::Vec some_point() {
    const ui::Tree& tree = game_.app().stage().tree();
    if (rng_.below(8) == 0) return {rng_.below(2000) - 500.0, rng_.below(2000) - 500.0};
    ui::Node node = rng_.pick(tree.nodes);
    for (int tries = 0; tries < 4 && !node.enabled(); ++tries) node = rng_.pick(tree.nodes);
    return node.rect.centre() * tree.unit;
  }

  SDL_Event some_finger(ui::Vec at) {
    const ui::Vec window = game_.app().window().size();
    return {
        .tfinger = {.type = rng_.pick(std::array{SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP}),
                    .touchId = 1,
                    .fingerId = rng_.below(4),
                    .x = static_cast<float>(at.x / window.x),
                    .y = static_cast<float>(at.y / window.y)}};
  }

  SDL_Event some_key() {
    constexpr std::array keys{SDLK_ESCAPE, SDLK_RETURN, SDLK_BACKSPACE, SDLK_UP,    SDLK_DOWN,
                              SDLK_LEFT,   SDLK_RIGHT,  SDLK_TAB,       SDLK_SPACE, SDLK_h,
                              SDLK_z,      SDLK_r,      SDLK_F1,        SDLK_F2,    SDLK_F11};
    return {.key = {.type = SDL_KEYDOWN, .keysym = {.sym = rng_.pick(keys)}}};
  }

  SDL_Event some_accident() {
    switch (rng_.below(8)) {
      case 0:
        // A tiling desktop heeds no minimum size.
        SDL_SetWindowMinimumSize(&game_.app().window().handle(), 1, 1);
        SDL_SetWindowSize(&game_.app().window().handle(), 40 + rng_.below(900),
                          40 + rng_.below(900));
        return window_event(SDL_WINDOWEVENT_SIZE_CHANGED);
      case 1:
        return {.type = rng_.pick(std::array{SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET})};
      case 2:
        return drop_event(samples / "v1" /
                          rng_.pick(std::array{"ramses.json", "ramses-2.json", "pyramidsis.json",
                                               "grand.json", "family.json", "none.json"}));
      case 3:
        return window_event(SDL_WINDOWEVENT_MINIMIZED);
      case 4:
        return window_event(SDL_WINDOWEVENT_FOCUS_LOST);
      default:
        return window_event(SDL_WINDOWEVENT_RESTORED);
    }
  }

  void add_event(std::vector<SDL_Event>& events) {
    const int kind = rng_.below(20);
    const ui::Vec at = some_point();
    const SDL_Point pixel{static_cast<int>(at.x), static_cast<int>(at.y)};
    if (kind < 3) {
      events.push_back(some_finger(at));
    } else if (kind < 7) {
      events.push_back(some_key());
    } else if (kind < 9) {
      events.push_back(some_accident());
    } else if (kind == 9) {
      events.push_back({.text = {.type = SDL_TEXTINPUT, .text = "é"}});
    } else {
      events.push_back(mouse_event(SDL_MOUSEBUTTONDOWN, pixel));
      if (kind > 10) events.push_back(mouse_event(SDL_MOUSEBUTTONUP, pixel));
    }
  }

  Rng rng_;
  Running game_;
};

}  // namespace

TEST_CASE("Random events of SDL's bring the whole program no crash and no blank screen") {
  const int events_in_a_run = soak(sanitized ? 100 : 400, 1000);
  int events = 0;
  for (Seed seed = 0; seed < static_cast<Seed>(soak(2, 50)); ++seed) {
    CAPTURE(seed);
    WindowMonkey monkey{seed, soak(0, 1) == 1};
    for (int frame = 1; events < static_cast<int>(seed + 1) * events_in_a_run; ++frame) {
      events += monkey.fiddle();
      if (frame % 100 == 0) monkey.check();
    }
    monkey.check();
    if (seed % 10 == 9) WARN(events << " events");
  }
}

}  // namespace pyramides::testing
