#include "household/ages.hpp"
#include "scenes/parts/ages.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/stage/game_entry.hpp"
#include "scenes/stage/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

class AgeDialog : public Dialog {
 public:
  using Answer = std::function<void(std::optional<Player>)>;

  AgeDialog(Context& context, Player player, Answer on_answer)
      : Dialog{context, "age"}, player_{std::move(player)}, on_answer_{std::move(on_answer)} {}

  void build(Page& page) override {
    Rect room = frame(page, {{760, 620}, 620, 1000}, page.tr("How old are you?"));
    page.announce(page.tr("How old are you?") + " " + page.tr("Tap the one who is like you."));
    text_button(page,
                {.id = "skip",
                 .rect = last_button(page, room),
                 .label = page.tr("Skip"),
                 .on_tap = [this] { on_answer_({}); }},
                "skip");
    age_tiles(page, grid(room, 3, 3, page.screen.gap), player_, Role::Move,
              [this](const Player& aged) {
                context_.feedback.sound("collect");
                on_answer_(aged);
              });
  }

 private:
  Player player_;
  Answer on_answer_;
};

}  // namespace

ScenePtr age_dialog(Context& context, const Player& player,
                    std::function<void(std::optional<Player>)> on_answer) {
  return std::make_unique<AgeDialog>(context, player, std::move(on_answer));
}

void fit_to_players(Plan& plan) {
  plan.let_start(plan.first_seat());
  const std::optional<Age> age = plan.youngest_age();
  const std::optional<Age> former = std::exchange(plan.fitted_to, age);
  if (age == former) return;
  for (const GameKind game : all_games) {
    Plan untouched = plan;
    entry_of(game).fit_length(untouched, former);
    if (untouched == plan) entry_of(game).fit_length(plan, age);
  }
  for (Player& player : plan.players) {
    if (player.bot == household::fitting_rival(former) && !player.strength)
      player.bot = household::fitting_rival(age);
  }
}

}  // namespace pyramides::scenes
