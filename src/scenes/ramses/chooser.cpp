#include "scenes/ramses/chooser.hpp"

#include "rules/lists.hpp"
#include "scenes/cards.hpp"

namespace pyramides::scenes::ramses_table {
namespace {

std::string emblem_of(Phase phase) {
  if (phase == Phase::Stake) return "creatures/duel";
  if (phase == Phase::Rob) return "creatures/mummy-1";
  return phase == Phase::Give ? "creatures/scorpion-sting" : "creatures/scorpion-walk-1";
}

}  // namespace

bool Chooser::asks(const View& table) {
  return contains(std::array{Phase::Stake, Phase::Announce, Phase::Give, Phase::Rob}, table.phase);
}

void Chooser::build(Page& page, const Rect& area, const View* table, const Plan& plan,
                    const std::function<void(Action)>& choose) {
  if (table != nullptr) {
    options_ = legal(*table);
    emblem_ = emblem_of(table->phase);
  }
  const double presence = page.fade("chooser", table != nullptr);
  if (table == nullptr && presence == 0) return;

  const Group fading{page, {.alpha = presence}};
  page.panel(area.inset(-8), theme::rounded(theme::dialog, 24));
  Rect room = area.inset(16);
  page.sprite(emblem_, room.cut_top(room.h * 0.36, 10).fit(1));

  const int count = count_of(options_);
  const int rows = count > 4 ? 2 : 1;
  const int columns = (count + rows - 1) / rows;
  const double side = std::min({room.w / columns, room.h / rows, 200.0});
  const auto places = grid(room.at_most(side * columns, side * rows), count, columns, 10);
  for (int i = 0; i < count; ++i) {
    const Action action = options_[i];
    const bool is_seat = action.verb == Verb::Rob;
    const Rect place = places[i].fit(1);
    std::string id = to_text(action);
    std::replace(id.begin(), id.end(), ' ', '-');
    const Node node{.id = id,
                    .rect = place,
                    .label = is_seat ? name_of(plan.players[action.object], page.tr)
                                     : name_of(action.treasure(), page.tr),
                    .role = Role::Move,
                    .on_tap = [choose, action] { choose(action); }};
    const Group touched{page, table != nullptr ? page.control(node) : ui::Effect{}};
    is_seat ? draw_avatar(page, plan.players[action.object], place)
            : draw_treasure(page, action.treasure(), place);
  }
}

}  // namespace pyramides::scenes::ramses_table
