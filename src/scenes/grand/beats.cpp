#include "scenes/grand/beats.hpp"

#include "scenes/grand/pieces.hpp"

namespace pyramides::scenes::grand_scenes {

using ui::Pace;

Script::Beats Script::opening() {
  add(act::Cover{}, settled_, 2.2, Pace::Flourish, "mix",
      {tr("Twelve treasures sleep in the sand, under forty-seven pyramids!"), Mood::Glad});
  return take_beats();
}

Script::Beats Script::resume(const std::vector<Event>& history) {
  for (const Event& event : history) remember(event);
  if (settled_.phase == Phase::Over) on(Ended{}, settled_);
  return take_beats();
}

Script::Beats Script::follow(const std::vector<Sight<Grand>>& sights) {
  last_speech_ = prompt();
  is_left_in_sight_ = waits_for_a_person(sights.back().view);
  for (const auto& sight : sights) {
    remember(sight.event);
    std::visit([&](const auto& event) { on(event, sight.view); }, sight.event);
    settled_ = sight.view;
  }
  return take_beats();
}

void Script::remember(const Event& event) {
  has_just_slid_ = std::holds_alternative<Slid>(event);
  if (std::holds_alternative<Stormed>(event)) {
    for (auto& sighting : sightings_) sighting.first = opposite(sighting.first);
  }
  if (const auto* slid = std::get_if<Slid>(&event); slid != nullptr && slid->floor) {
    std::erase(sightings_, std::pair{slid->from, *slid->floor});
    sightings_.insert(sightings_.begin(), {slid->from, *slid->floor});
  }
}

Floor Script::glimpses() const {
  const Player& player = plan_.players.at(settled_.turn);
  const int count = settled_.phase == Phase::Search && player.is_here() ? player.helps.glimpses : 0;
  Floor floor;
  for (int at = 0; at < std::min(count, count_of(sightings_)); ++at)
    floor[sightings_[at].first] = sightings_[at].second;
  return floor;
}

text::Values Script::about(Seat seat, Treasure treasure) const {
  return {{"name", name(seat)}, {"treasure", name_of(treasure, context_.translator())}};
}

Speech Script::prompt_for(const View& seen) const {
  if (is_dictated_ || seen.phase == Phase::Over) return last_speech_;
  const Seat seat = seen.turn;
  const bool is_elsewhere = !plan_.players.at(seat).is_here();
  if (!seen.sought) {
    const text::Values values{{"name", name(seat)}};
    return {is_elsewhere ? tr("{name} is thinking…", values) : tr("{name}, draw a card!", values),
            Mood::Asking, seat};
  }
  const text::Values values = about(seat, seen.sought->treasure);
  return {is_elsewhere ? tr("{name} is looking for {treasure}…", values)
                       : tr("{name}, where is {treasure}?", values),
          Mood::Asking, seat};
}

Speech Script::explain(const Advice<Grand>& advice) const {
  const auto say = [this](std::string line) {
    return Speech{std::move(line), Mood::Asking, settled_.turn};
  };
  if (!settled_.sought) return say(tr("Draw a card, to know what to look for."));
  const text::Values values = about(settled_.turn, settled_.sought->treasure);
  return say(advice.cell
                 ? tr("We saw {treasure} under the lit pyramid. This way is safest.", values)
                 : tr("Nobody has seen {treasure} yet. Try this way.", values));
}

void Script::look(const View& seen, bool lucky, const Speech& speech) {
  begin_deed(*speech.seat, lucky);
  add(act::Look{lucky}, seen, 1.3, Pace::Hold, lucky ? "find" : "miss", speech);
  mark_as_reveal();
  if (!is_left_in_sight_) let_it_stand();
  if (!wants_longer_look()) return;
  add(act::Pause{}, seen, longer_look_seconds, Pace::Hold);
  mark_as_reveal();
}

void Script::on(const Stormed& /*event*/, const View& after) {
  add(act::Storm{}, settled_, 2.8, Pace::Hold, "sandstorm",
      {tr("A sandstorm! The whole board turns round."), Mood::Frightened});
  let_it_stand();
  add(act::Pause{}, after, 0.6, Pace::Flourish);
  add_aside(tr("Gap, {place}", {{"place", cell_name(after.gap)}}));
}

void Script::on(const Drew& event, const View& after) {
  View meanwhile = after;
  meanwhile.sought.reset();
  add(act::TurnCard{event.card}, meanwhile, 0.7, Pace::Hold, "flip");
}

void Script::on(const Slid& event, const View& after) {
  add(act::Slide{event.to, settled_.shown}, after, 0.3, Pace::Move, "slide");
  add_aside(event.floor ? cell_name(event.from)
                        : tr("{place}, sand", {{"place", cell_name(event.from)}}));
}

void Script::on(const Missed& event, const View& after) {
  look(after, false,
       {tr("Oh, that’s {treasure}. Remember it!", about(event.seat, event.treasure)), Mood::Puzzled,
        event.seat});
}

void Script::on(const Found& event, const View& after) {
  look(settled_, true,
       {tr("{name} found {treasure}!", about(event.seat, event.card.treasure)), Mood::Glad,
        event.seat});
  View meanwhile = settled_;
  meanwhile.sought.reset();
  add(act::Flight{event.card}, meanwhile, 0.9, Pace::Flourish, "deal");
  add(act::Pause{}, after, 0.4, Pace::Flourish, "collect");
  add_aside(context_.translator().plural("{n} point", "{n} points", after.scores[event.seat]));
}

void Script::on(const Prompted& event, const View& after) {
  if (event.seat == settled_.turn) return;
  let_rivals_comment();
  // The pause takes whatever taps the last player had left in his finger.
  add(act::Pause{}, after, 0.45, Pace::Hold, "turn", prompt_for(after));
}

void Script::on(const Ended& /*event*/, const View& after) {
  add(act::Pause{}, after, 1.4, Pace::Flourish, "points",
      {tr("All my treasures are found!"), Mood::Cheering});
}

}  // namespace pyramides::scenes::grand_scenes
