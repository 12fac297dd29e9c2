#include "scenes/pyramidsis/beats.hpp"

#include "rules/lists.hpp"
#include "scenes/pyramidsis/pieces.hpp"
#include "scenes/pyramidsis/reasons.hpp"

namespace pyramides::scenes::pyramidsis_scenes {

using ui::Pace;

Script::Beats Script::opening() {
  add(act::Deal{}, settled_, 1.8, Pace::Flourish, "flip",
      {tr("Build me a pyramid! High cards score most on high levels."), Mood::Glad});
  if (const auto seat = holder(settled_, plan_); seat && settled_.hands[*seat].front())
    fan_out(settled_);
  return take_beats();
}

Script::Beats Script::resume(const std::vector<Event>& history) {
  builders_ = builders_in(history);
  if (settled_.over()) on(Ended{count_of(settled_.pyramid) == settled_.options.cards}, settled_);
  return take_beats();
}

Script::Beats Script::follow(const std::vector<Sight<Pyramidsis>>& sights) {
  last_speech_ = prompt();
  for (const auto& sight : sights) {
    View after = sight.view;
    std::visit([&](const auto& event) { on(event, after); }, sight.event);
    settled_ = after;
  }
  return take_beats();
}

Script::Beats Script::take_back(const std::vector<View>& way_back) {
  const View& restored = way_back.back();
  const auto& pyramid = settled_.pyramid;
  const LaidCard laid = *std::find_if(pyramid.begin(), pyramid.end(), [&](const LaidCard& card) {
    return !contains(restored.pyramid, card);
  });
  settled_ = restored;
  forget_deed();
  add(act::TakeBack{laid, index_in(restored.hands[restored.turn], laid.card)}, restored, 0.4,
      Pace::Move, "undo", prompt());
  if (!plan_.players.at(restored.turn).is_here()) return take_beats();
  add_aside(
      tr("{card} goes back to your hand.", {{"card", name_of(laid.card, context_.translator())}}));
  return take_beats();
}

Script::Beats Script::show_hand(const View& seen) {
  settled_ = seen;
  fan_out(seen);
  return take_beats();
}

void Script::fan_out(const View& seen) {
  add(act::FanOut{}, seen, 0.55, Pace::Hold, "turn", prompt_for(seen));
}

Speech Script::prompt_for(const View& seen) const {
  if (seen.over() || is_dictated_) return last_speech_;
  const text::Values values{{"name", name(seen.turn)}};
  if (!plan_.players.at(seen.turn).is_here())
    return {tr("{name} is thinking…", values), Mood::Asking, seen.turn, seen.laid_this_turn == 0};
  if (seen.laid_this_turn == 0 && seen.hands[seen.turn].size() == 1)
    return {tr("{name}, lay your last card.", values), Mood::Asking, seen.turn};
  return {seen.laid_this_turn == 0 ? tr("{name}, lay one, two or three cards.", values)
                                   : tr("{name}, lay another card, or end your turn.", values),
          Mood::Asking, seen.turn};
}

Speech Script::explain(const Advice<Pyramidsis>& advice) const {
  return {reason_for(settled_, advice.action, context_.translator()), Mood::Asking, settled_.turn};
}

void Script::on(const Laid& event, View& after) {
  const bool is_here = plan_.players.at(event.seat).is_here();
  if (!is_here) take_card_from(0, std::nullopt);
  builders_[event.place] = event.seat;
  end_deed();
  View unscored = after;
  unscored.scores = settled_.scores;
  add(act::Lay{{event.place, event.card}, slot_, dropped_at_}, unscored,
      !is_here      ? 0.8
      : dropped_at_ ? 0.2
                    : 0.42,
      Pace::Move, "deal");
  const auto tr = context_.translator();
  add_aside(tr("{card}, level {level}",
               {{"card", name_of(event.card, tr)}, {"level", std::to_string(event.place.level)}}));
  // Only a fine card, or a plain waste, is worth a reaction.
  const bool is_fine = event.points >= std::max(3, event.card.value);
  if (is_fine || event.card.value > event.points + 1) begin_deed(event.seat, is_fine);
  add(act::Score{event.place, event.points}, unscored, 0.8, Pace::Move,
      "level-" + std::to_string(event.place.level),
      {tr.plural("{name} scores {n} point!", "{name} scores {n} points!", event.points,
                 {{"name", name(event.seat)}}),
       Mood::Glad, event.seat});
  add(act::Pause{}, after, 0.1, Pace::Move, "points");
}

void Script::on(const Drew& event, View& after) {
  add(act::Draw{index_in(after.hands[event.seat], event.card)}, after, 0.7, Pace::Hold, "flip",
      {tr("{name} draws a card.", {{"name", name(event.seat)}}), Mood::Asking, event.seat});
  if (event.card) add_aside(name_of(*event.card, context_.translator()));
  if (plan_.people().size() > 1) add(act::Pause{}, after, 0.7, Pace::Flourish);
}

void Script::on(const Passed& event, View& after) {
  add(act::Pause{}, after, 1.5, Pace::Flourish, "miss",
      {tr("{name} has no card left, and passes.", {{"name", name(event.seat)}}), Mood::Puzzled,
       event.seat});
}

void Script::on(const TurnBegan& event, View& after) {
  const Seat former = settled_.turn;
  if (event.seat == former) return;
  let_rivals_comment();
  if (plan_.people().size() < 2)
    return add(act::Pause{}, after, 0.35, Pace::Hold, "turn", prompt_for(after));
  add(act::FoldAway{}, settled_, 0.4, Pace::Hold, "deal");
  if (has_secrets(after.options)) {
    std::fill(after.hands[former].begin(), after.hands[former].end(), std::nullopt);
  } else {
    fan_out(after);
  }
}

void Script::on(const Ended& event, View& after) {
  if (event.complete)
    return add(act::Shine{}, after, 2.6, Pace::Flourish, "capstone",
               {tr("The pyramid is complete!"), Mood::Cheering});
  add(act::Pause{}, after, 2.2, Pace::Flourish, "turn",
      {tr("{name} has no card left. The game is over!", {{"name", name(after.turn)}}),
       Mood::Cheering, after.turn});
}

}  // namespace pyramides::scenes::pyramidsis_scenes
