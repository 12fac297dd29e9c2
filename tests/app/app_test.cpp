// The whole program in this process, on SDL's dummy drivers, fed with SDL's own events.

#include "app/app.hpp"

#include <nlohmann/json.hpp>
#include <sstream>

#include "gallery/camera.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"

namespace pyramides::testing {
namespace {

class Running {
 public:
  explicit Running(const char* speed = "instant", const char* audio_driver = "dummy") {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", audio_driver, 1);
    app_.emplace(app::parse_flags({"--game", "ramses", "--seed", "7", "--window", "640x400",
                                   "--speed", speed, "--inspect"}),
                 app::Host{built_assets, home_.path()}, report_, errors_);
    send({});
  }

  /// One step, a tenth of a second later. True if the program wants another.
  bool send(const std::vector<SDL_Event>& raw) {
    platform::Events events;
    for (const SDL_Event& event : raw) events.add(event, app_->window().size());
    bool wants_another = app_->step(now_ += 0.1, events).has_value();
    for (bool saving = true; saving || !app_->is_picture_complete();) {
      saving = app_->saving();
      wants_another = app_->step(now_, {}).has_value();
    }
    return wants_another;
  }

  [[nodiscard]] nlohmann::json tree() const {
    const std::string all = report_.str();
    return nlohmann::json::parse(all.substr(all.rfind('\n', all.size() - 2) + 1));
  }

  [[nodiscard]] SDL_Point centre_of(const std::string& id) const {
    const nlohmann::json widgets = tree().at("widgets");
    for (const auto& widget : widgets) {
      const auto rect = widget.at("rect").get<std::array<int, 4>>();
      if (widget.at("id") == id) return {rect[0] + rect[2] / 2, rect[1] + rect[3] / 2};
    }
    throw std::runtime_error{"no widget " + id};
  }

  [[nodiscard]] std::vector<Uint32> screenshot() const {
    return {platform::row_of(screen(), 0), platform::row_of(screen(), screen().h)};
  }

  [[nodiscard]] SDL_Surface& screen() const {
    return *SDL_GetWindowSurface(&app_->window().handle());
  }

  [[nodiscard]] const app::App& app() const { return *app_; }

 private:
  Folder home_;
  std::ostringstream report_;
  std::ostringstream errors_;
  std::optional<app::App> app_;
  double now_ = 0;
};

SDL_Event mouse_event(Uint32 type, SDL_Point at, Uint32 which = 0) {
  return {
      .button = {.type = type, .which = which, .button = SDL_BUTTON_LEFT, .x = at.x, .y = at.y}};
}

SDL_Event finger_event(Uint32 type, SDL_Point at, SDL_TouchID device = 1) {
  return {.tfinger = {.type = type,
                      .touchId = device,
                      .fingerId = 5,
                      .x = static_cast<float>(at.x) / 640,
                      .y = static_cast<float>(at.y) / 400}};
}

SDL_Event window_event(Uint8 kind) { return {.window = {.type = SDL_WINDOWEVENT, .event = kind}}; }

void click(Running& game, const std::string& id) {
  game.send({mouse_event(SDL_MOUSEBUTTONDOWN, game.centre_of(id)),
             mouse_event(SDL_MOUSEBUTTONUP, game.centre_of(id))});
}

}  // namespace

TEST_CASE("A touch counts once, with its mouse twin or as the twin of a mouse") {
  Running game;
  for (const char* id : {"draw", "pyramid-3"}) click(game, id);
  const SDL_Point at = game.centre_of("lift");
  const bool real_finger = GENERATE(true, false);
  const Uint32 mouse = real_finger ? SDL_TOUCH_MOUSEID : 0;
  const SDL_TouchID device = real_finger ? 1 : SDL_MOUSE_TOUCHID;
  game.send({finger_event(SDL_FINGERDOWN, at, device), finger_event(SDL_FINGERUP, at, device),
             mouse_event(SDL_MOUSEBUTTONDOWN, at, mouse),
             mouse_event(SDL_MOUSEBUTTONUP, at, mouse)});
  CHECK(game.tree().at("moves") == 3);
}

TEST_CASE("A resting screen draws no frames, even under a moving mouse") {
  Running game{"instant", "none"};
  const long frames = game.app().frames_painted();
  CHECK(!game.send({{.motion = {.type = SDL_MOUSEMOTION, .x = 300, .y = 200}}}));
  CHECK(game.app().frames_painted() == frames);
}

TEST_CASE("The picture is the same after either reset of the renderer") {
  Running game;
  const auto before = game.screenshot();
  SDL_FillRect(&game.screen(), nullptr, 0);
  REQUIRE((game.screenshot() != before));
  game.send(
      {{.type = static_cast<Uint32>(GENERATE(SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET))}});
  CHECK((game.screenshot() == before));
}

TEST_CASE("Minimised, the game draws nothing, is silent and waits") {
  Running game{"normal"};
  CHECK(game.send({}));
  CHECK((Mix_PlayingMusic() != 0 && Mix_PausedMusic() == 0));
  const long frames = game.app().frames_painted();
  CHECK(!game.send({window_event(SDL_WINDOWEVENT_MINIMIZED)}));
  for (int step = 0; step < 100; ++step) game.send({});
  CHECK(game.app().frames_painted() == frames);
  CHECK(Mix_PausedMusic() != 0);
  CHECK(Mix_Playing(-1) == 0);
  CHECK(game.send({window_event(SDL_WINDOWEVENT_RESTORED)}));
  CHECK(Mix_PausedMusic() == 0);
}

TEST_CASE("Moves are heard, and one tap mutes everything") {
  Running game;
  click(game, "draw");
  CHECK(Mix_Playing(-1) > 0);
  // Channel 0 is the voice's.
  CHECK(Mix_Volume(1, -1) > 0);
  click(game, "mute");
  CHECK(Mix_Volume(1, -1) == 0);
  CHECK(Mix_Playing(0) == 0);
  CHECK(Mix_PausedMusic() != 0);
}

TEST_CASE("A file dropped on the window opens, and a bad one says why it does not") {
  Running game;
  const auto drop = [&game](const char* name) {
    const std::string path = samples / name;
    game.send({{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path.c_str())}}});
  };
  drop("v1/settings.json");
  CHECK_THAT(game.tree().dump(), mentions("That file cannot be opened: it is not a record"));
  drop("v1/ramses.json");
  CHECK(game.tree().at("moves") == 23);
}

TEST_CASE("A drag that loses the focus goes home, and its late release plays nothing") {
  Running game;
  click(game, "draw");
  const SDL_Point gap = game.centre_of("gap");
  game.send({mouse_event(SDL_MOUSEBUTTONDOWN, game.centre_of("pyramid-3")),
             {.motion = {.type = SDL_MOUSEMOTION, .x = gap.x, .y = gap.y}}});
  game.send({window_event(SDL_WINDOWEVENT_FOCUS_LOST), mouse_event(SDL_MOUSEBUTTONUP, gap)});
  CHECK(game.tree().at("moves") == 1);
}

TEST_CASE("Without a sound device the game plays on") {
  Running game{"instant", "none"};
  for (const char* id : {"draw", "pyramid-1", "lift"}) click(game, id);
  CHECK(game.tree().at("moves") == 3);
}

}  // namespace pyramides::testing
