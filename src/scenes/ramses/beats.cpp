#include "scenes/ramses/beats.hpp"

#include "rules/lists.hpp"
#include "scenes/ramses/pieces.hpp"
#include "scenes/ramses/wording.hpp"

namespace pyramides::scenes::ramses_scenes {
namespace {

using ui::Pace;
using Where = act::Spot::Kind;

constexpr double slide_seconds = 0.36;
constexpr double guided_slide_seconds = 0.5;
/// The least time for which a treasure stays in sight, once its pyramid is up.
constexpr double look_seconds = 1.3;
constexpr double flight_seconds = 0.9;

act::Spot newest_card(const View& seen, Seat seat) {
  return {Where::Hand, seat, count_of(cards_on_show(seen, seat)) - 1};
}
act::Spot card_in_hand(const View& seen, Seat seat, Treasure treasure) {
  return {Where::Hand, seat, index_in(seen.hands[seat], treasure)};
}

/// The view while a card is on its way to that seat.
View before_it_lands(View after, Seat seat) {
  after.hands[seat].pop_back();
  if (!after.found.empty()) after.found.pop_back();
  return after;
}

}  // namespace

Script::Beats Script::resume(const std::vector<Event>& history) {
  for (Cell cell = 0; is_glass() && cell < cell_count; ++cell) {
    if (const auto treasure = policy_.errand->shown[cell])
      sightings_.follow(Lifted{0, cell, *treasure, false});
  }
  for (const Event& event : history) {
    remember(event);
    if (const auto* lifted = std::get_if<Lifted>(&event)) last_lift_ = *lifted;
  }
  if (settled_.phase == Phase::Scarab) {
    raised_ = last_lift_;
    settled_.uncovered[raised_->cell] = raised_->treasure;
  }
  if (settled_.phase == Phase::Over)
    on(Ended{settled_.winners.empty() ? nobody : settled_.winners.front()}, settled_);
  last_prompted_ = settled_.turn;
  return take_beats();
}

void Script::remember(const Event& event) {
  if (const auto* lifted = std::get_if<Lifted>(&event))
    is_lifted_again_ = !is_glass() && sightings_.latest(1)[lifted->cell];
  sightings_.follow(event);
  if (guide) guide->follow(event);
}

/// At instant speed, nobody has had the time to see the treasure yet.
void Script::leave_unasked_offer(const View& next) {
  if (!context_.household.settings.motion.instant()) return lower_raised_pyramid();
  if (waits_for_a_person(next)) return;
  add(act::Pause{}, settled_, 0.8, Pace::Hold);
  let_it_stand();
}

Script::Beats Script::follow(const std::vector<Sight<Ramses>>& sights) {
  // Another program's gesture may slide and lift at one go.
  const auto lift = std::find_if(sights.begin(), sights.end(),
                                 [](const auto& sight) { return !undoable(sight.event); });
  if (lift != sights.begin() && lift != sights.end()) {
    Beats beats = follow({sights.begin(), lift});
    for (auto& beat : follow({lift, sights.end()})) beats.push_back(std::move(beat));
    return beats;
  }
  last_speech_ = prompt();
  if (settled_.phase == Phase::Scarab && waits_for_a_person(settled_) && !scarabs.asks(settled_)) {
    leave_unasked_offer(sights.back().view);
  } else {
    lower_raised_pyramid();
  }
  if (std::holds_alternative<Slid>(sights.front().event)) {
    std::vector<View> views;
    views.reserve(sights.size());
    for (const auto& sight : sights) views.push_back(sight.view);
    slide_through(views, "slide");
    return take_beats();
  }
  keeps_pyramid_up_ =
      sights.back().view.phase == Phase::Scarab || context_.household.settings.motion.instant();
  is_left_in_sight_ = waits_for_a_person(sights.back().view);
  for (const auto& sight : sights) {
    remember(sight.event);
    View after = sight.view;
    if (raised_) after.uncovered[raised_->cell] = raised_->treasure;
    std::visit([&](const auto& event) { on(event, after); }, sight.event);
    if (raised_) after.uncovered[raised_->cell] = raised_->treasure;
    settled_ = after;
  }
  return take_beats();
}

Script::Beats Script::take_back(const std::vector<View>& way_back) {
  last_speech_ = prompt();
  slide_through(way_back, "undo");
  return take_beats();
}

void Script::slide_through(const std::vector<View>& views, const std::string& sound) {
  const bool is_one_push =
      !followed_ && views.size() == 2 && push(settled_.gap, views.back().gap).size() == 2;
  // On a journey the player only watches, so the slides are not hurried and take no taps.
  const Pace pace = followed_ ? Pace::Hold : Pace::Move;
  Cell former_gap = settled_.gap;
  std::string words;
  for (const View& after : views) {
    const Cell to = std::exchange(settled_, after).gap;
    sightings_.move(after.gap, to);
    if (guide) guide->slide(after.gap, to);
    if (followed_ == after.gap) followed_ = to;
    words += slide_words(context_.translator(), after.gap, to) + " ";
    if (is_one_push && &after != &views.back()) continue;
    add(act::Slide{std::exchange(former_gap, after.gap), std::exchange(dragged_, 0), glimpses(),
                   followed_},
        after, followed_ ? guided_slide_seconds : slide_seconds, pace, sound);
    add_aside(std::exchange(words, ""));
  }
  followed_.reset();
}

Board Script::glimpses() const {
  if (is_glass()) return sightings_.latest(cell_count);
  const Player& player = plan_.players.at(settled_.turn);
  const bool is_choosing = settled_.phase != Phase::Draw && settled_.phase != Phase::Scarab &&
                           settled_.phase != Phase::Over;
  // Only the scorpion's treasures stay uncovered, and so need no picture.
  return sightings_.latest_covered(
      is_choosing && player.is_here() ? player.helps.glimpses : 0,
      settled_.phase == Phase::Scorpion ? settled_.uncovered : Board{});
}

Board Script::in_mind() const {
  const Board pictures = glimpses();
  return pictures == Board{} ? sightings_.latest(1) : pictures;
}

void Script::lower(Cell cell) {
  // At instant speed it comes with the next move, and puts nothing at stake.
  const Pace pace = context_.household.settings.motion.instant() ? Pace::Move : Pace::Hold;
  add(act::Lower{cell, is_glass() ? glimpses() : Board{}}, settled_, 0.45, pace, "lower");
}

void Script::lower_raised_pyramid() {
  if (!raised_) return;
  lower(raised_->cell);
  settled_.uncovered[std::exchange(raised_, std::nullopt)->cell].reset();
}

Speech Script::reveal_speech(const Lifted& event) const {
  const text::Values values{{"name", name(event.seat)}, {"treasure", the(event.treasure)}};
  const auto say = [&event](std::string line, Mood mood) {
    return Speech{std::move(line), mood, event.seat};
  };
  if (wanted(settled_) == event.treasure)
    return say(tr("{name} found {treasure}!", values), Mood::Glad);
  if (event.decisive && settled_.phase != Phase::Mummy)
    return say(tr("Oh no, it is {treasure}!", values), Mood::Frightened);
  if (event.decisive) return say(tr("It is {treasure}!", values), Mood::Frightened);
  if (settled_.phase == Phase::Scorpion)
    return say(tr("Phew, it is only {treasure}!", values), Mood::Glad);
  if (settled_.phase == Phase::Mummy)
    return say(tr("Nobody else has {treasure}. The mummy goes back to sleep.", values),
               Mood::Puzzled);
  if (is_lifted_again_)
    return say(tr("That’s {treasure} again. We have just seen it!", values), Mood::Puzzled);
  return say(tr("Oh, that’s {treasure}. Remember its pyramid!", values), Mood::Puzzled);
}

void Script::on(const Drew& event, const View& after) {
  View meanwhile = settled_;
  meanwhile.pile_size = after.pile_size;
  // Not skippable, or a third tap on the same button would lift.
  add(act::TurnCard{event.card}, meanwhile, 0.7, Pace::Hold, "flip");
  if (is_treasure(event.card)) return;

  const text::Values rivals{{"name", name(event.seat)},
                            {"rival", name(left_of(event.seat, after.players()))}};
  const Speech speech = event.card == Card::Duel
                            ? Speech{tr("A duel! {name} faces {rival}.", rivals), Mood::Cheering}
                        : event.card == Card::Scorpion
                            ? Speech{tr("A scorpion! Mind your fingers!"), Mood::Frightened}
                            : Speech{tr("The mummy wakes up!"), Mood::Frightened};
  add(act::Herald{event.card}, after, 2.3, Pace::Flourish, to_text(event.card), speech);
}

/// Slides come alone, and `follow` takes them together.
void Script::on(const Slid& /*event*/, const View& /*after*/) {}

void Script::on(const Lifted& event, const View& after) {
  last_lift_ = event;
  View shown = after;
  shown.named = settled_.named;
  add(act::Rise{event.cell}, shown, 0.5, Pace::Hold, "lift");
  const bool for_scorpion = after.phase == Phase::Scorpion;
  const bool is_lucky =
      after.phase == Phase::Mummy ? event.decisive : wanted(after) == event.treasure;
  const char* sound = is_lucky ? "find" : for_scorpion && !event.decisive ? "phew" : "miss";
  if (event.cell != centre)
    add_aside(tr("Pyramid, {place}", {{"place", cell_name(context_.translator(), event.cell)}}));
  begin_deed(event.seat, is_lucky || (for_scorpion && !event.decisive));
  // Escaping the scorpion is luck, and nothing to talk of.
  if (for_scorpion && !event.decisive) forget_deed();
  add(act::Look{event.cell, is_lucky}, shown, look_seconds, Pace::Hold, sound,
      reveal_speech(event));
  mark_as_reveal();
  if (!is_left_in_sight_ || (event.decisive && after.action_card)) let_it_stand();
  if (wants_longer_look()) {
    add(act::Pause{}, shown, longer_look_seconds, Pace::Hold);
    mark_as_reveal();
  }
  if (after.phase == Phase::Mummy && event.decisive) {
    add(act::Haunt{event.cell}, after, 2.0, Pace::Flourish, "mummy",
        {tr("Houuuu! The mummy wants {treasure}!", {{"treasure", the(event.treasure)}}),
         Mood::Frightened});
    let_it_stand();
  }
}

void Script::on(const Covered& event, const View& after) {
  if (after.daylight != settled_.daylight) {
    settled_.daylight = after.daylight;
    add(act::Pause{}, settled_, 0.3, Pace::Flourish, "sun");
    add_aside(daylight_words(*after.daylight, context_.translator()));
  }
  if (keeps_pyramid_up_) {
    raised_ = last_lift_;
    return;
  }
  if (!last_lift_.decisive) add(act::Pause{}, settled_, 0.8, Pace::Flourish);
  lower(event.cell);
}

void Script::on(const Found& event, const View& after) {
  add(act::Flight{event.treasure, {Where::Card}, newest_card(after, event.seat)},
      before_it_lands(after, event.seat), flight_seconds, Pace::Flourish, "deal");
  add(act::Cheer{event.seat}, after, 0.5, Pace::Flourish, "collect");
  if (count_of(cards_on_show(after, event.seat)) < after.target)
    add_aside(still_to_win(after, event.seat, name(event.seat), context_.translator()));
}

void Script::on(const ScarabUsed& event, const View& after) {
  scarabs.set_ready(event.seat, false);
  add(act::OpenWings{event.seat}, after, 1.6, Pace::Flourish, "scarab",
      {tr("The scarab gives {name} another turn!", {{"name", name(event.seat)}}), Mood::Glad,
       event.seat});
}

void Script::on(const Staked& event, const View& after) {
  const auto& [seat, treasure, borrowed] = event.stake;
  const text::Values values{{"name", name(seat)}, {"treasure", the(treasure)}};
  add(act::Flight{treasure,
                  borrowed ? act::Spot{Where::Pile} : card_in_hand(after, seat, treasure),
                  {Where::Note, note_of(seat)}},
      settled_, flight_seconds, Pace::Flourish, "deal",
      {borrowed ? tr("{name} has no card, and borrows {treasure}.", values)
                : tr("{name} stakes {treasure}.", values),
       Mood::Asking, seat});
  add(act::Pause{}, after, 0.9, Pace::Flourish, "pick");
}

void Script::on(const StakeReplaced& event, const View& after) {
  View meanwhile = settled_;
  meanwhile.stakes.erase(meanwhile.stakes.begin());
  const Seat seat = event.stake.seat;
  add(act::Flight{event.former, {Where::Note, 0}, {Where::Pile}}, meanwhile, flight_seconds,
      Pace::Flourish, "deal",
      {tr("The same treasure twice! {name} takes another.", {{"name", name(seat)}}), Mood::Puzzled,
       seat});
  add(act::Flight{event.stake.treasure, {Where::Pile}, {Where::Note, 0}}, meanwhile, flight_seconds,
      Pace::Flourish, "deal");
  add(act::Pause{}, after, 0.7, Pace::Flourish, "pick");
}

void Script::on(const DuelWon& event, View after) {
  after.turn = event.winner;
  add(act::Flight{event.lost.treasure,
                  {Where::Note, note_of(event.lost.seat)},
                  newest_card(after, event.winner)},
      before_it_lands(after, event.winner), flight_seconds, Pace::Flourish, "clash",
      {tr("{name} wins the duel!", {{"name", name(event.winner)}}), Mood::Cheering, event.winner});
  add(act::Cheer{event.winner}, after, 0.9, Pace::Flourish, "collect");
}

void Script::on(const StakeReturned& event, View after) {
  after.turn = event.stake.seat;
  const auto& [seat, treasure, borrowed] = event.stake;
  add(act::Flight{treasure,
                  {Where::Note, note_of(seat)},
                  borrowed ? act::Spot{Where::Pile} : card_in_hand(after, seat, treasure)},
      after, borrowed ? 1.4 : 0.7, Pace::Flourish, "deal",
      {borrowed ? tr("The borrowed card goes under the pile.") : ""});
}

void Script::on(const Announced& event, const View& /*after*/) {
  add(act::Flight{event.treasure, {Where::Cell, centre}, {Where::Note, 0}}, settled_, 1.3,
      Pace::Flourish, "pick",
      {tr("The scorpion guards {treasure}!", {{"treasure", the(event.treasure)}}),
       Mood::Frightened});
}

void Script::on(const Stung& event, const View& after) {
  add(act::Scuttle{last_lift_.cell, event.seat}, after, 1.2, Pace::Flourish, "scorpion");
  add(act::Sting{event.seat}, after, 1.4, Pace::Flourish, "sting",
      {tr("Ouch! The scorpion stings {name}!", {{"name", name(event.seat)}}), Mood::Frightened,
       event.seat});
  let_it_stand();
}

void Script::on(const Spared& /*event*/, const View& after) {
  Cell last = 0;
  while (last == after.gap || after.uncovered[last]) ++last;
  add(act::Scuttle{last}, after, 2.2, Pace::Flourish, "scorpion",
      {tr("Nobody is stung. Off goes the scorpion!"), Mood::Cheering});
  let_it_stand();
}

void Script::on(const Gave& event, const View& after) {
  const act::Spot from =
      event.from ? card_in_hand(settled_, *event.from, event.treasure) : act::Spot{Where::Pile};
  const text::Values values{{"name", name(event.to)}, {"treasure", the(event.treasure)}};
  add(act::Flight{event.treasure, from, newest_card(after, event.to)},
      before_it_lands(after, event.to), 1.1, Pace::Flourish, "deal",
      {event.from ? tr("{name} gets {treasure}.", values)
                  : tr("No card to give? {name} gets {treasure} from the pile.", values),
       Mood::Glad, event.to});
  add(act::Cheer{event.to}, after, event.from ? 0.8 : 1.6, Pace::Flourish, "collect");
}

void Script::on(const Mixed& /*event*/, const View& /*after*/) {
  cover_and_mix(settled_, {tr("Everything is mixed again!"), Mood::Puzzled});
}

void Script::on(const Discarded& /*event*/, const View& /*after*/) {
  add(act::Discard{}, settled_, 0.45, Pace::Flourish, "deal");
}

void Script::on(const Prompted& event, const View& after) {
  if (forced(after)) return;
  if (event.phase == Phase::Scarab) {
    const bool is_new =
        !policy_.explains_cards || !context_.household.roster.taught.contains("scarab");
    scarabs.open_offer(is_new || scarab_plainly_helps(after, sightings_.latest(cell_count)));
    // A moment more, for a finger that is on its way to the panel.
    if (!scarabs.asks(after)) add(act::Pause{}, settled_, 0.8, Pace::Flourish);
  }
  // The pause takes whatever taps the last player had left in his finger.
  if (std::exchange(last_prompted_, event.seat) == event.seat) return;
  let_rivals_comment();
  add(act::Pause{}, after, 0.45, Pace::Hold, "turn", prompt_for(after));
}

void Script::on(const Ended& event, const View& after) {
  if (event.winner == nobody) {
    return add(act::Pause{}, after, 3, Pace::Flourish, "sunset",
               {tr("The sun is going to bed. Good night, treasures!"), Mood::Glad});
  }
  if (after.rules == Rules::Together) {
    return add(act::Cheer{event.winner}, after, 1.2, Pace::Flourish, "points",
               {tr("We have them all, and the sun is still up!"), Mood::Cheering});
  }
  add(act::Cheer{event.winner}, after, 1.2, Pace::Flourish, "points",
      {tr("{name} wins!", {{"name", name(event.winner)}}), Mood::Cheering, event.winner});
}

}  // namespace pyramides::scenes::ramses_scenes
