#include "scenes/ramses/scarab_table.hpp"

#include "scenes/ramses/paint.hpp"

namespace pyramides::scenes::ramses_scenes {

void ScarabTable::advance(double seconds) {
  scarab_guard_ -= seconds;
  if (sitting().is_cut_off()) let_offer_wait();
  Table::advance(seconds);
}

Activity ScarabTable::activity() const {
  if (scarab_guard_ > 0 || (has_offer() && !is_asked())) return Activity::Playing;
  return counts_down() ? Activity::Counting : Table::activity();
}

void ScarabTable::on_change() {
  offer_used_ = 0;
  offer_waits_ = false;
  sitting().bookmark_scarabs(script_.scarabs.ready());
}

void ScarabTable::rest(double seconds) {
  // After the reveal, at normal speed.
  constexpr double offer_seconds = 3.5;
  if (has_offer() && !is_asked() && !context_.waits_for_voice())
    return play({{script_.scarabs.is_ready(latest().view.turn) ? Verb::Scarab : Verb::Pass}});
  if (!counts_down()) return;
  offer_used_ +=
      seconds / (offer_seconds * std::max(context_.household.settings.motion.stretch(), 0.8));
  if (offer_used_ >= 1) play({{Verb::Pass}});
}

bool ScarabTable::has_offer() const {
  return latest().view.phase == Phase::Scarab && latest().awaits(Occupant::Here);
}

bool ScarabTable::is_asked() const { return has_offer() && script_.scarabs.asks(latest().view); }

/// The offer runs out only for those who can answer with one quick tap.
bool ScarabTable::is_timed() const {
  const Settings& settings = context_.household.settings;
  return !offer_waits_ && hint() == nullptr && policy_.times_offers && !context_.uses_keys &&
         !settings.read_aloud && !settings.motion.instant() && !helps().long_look;
}

bool ScarabTable::counts_down() const {
  return idle() && takes_moves() && is_asked() && is_timed() && !context_.waits_for_voice();
}

void ScarabTable::build_offer(Page& page, const Layout& layout, const Now& now) {
  const bool treasure_shows = now.view.uncovered[centre] && now.playing<act::Rise>() == nullptr;
  scarab_offer(page, layout.scarab, is_asked() && treasure_shows,
               is_timed() ? std::optional{1 - offer_used_} : std::nullopt,
               [this] { play({{Verb::Scarab}}); });
}

void ScarabTable::build_seats(Page& page, const Layout& layout, const Now& now) {
  std::vector<Seat> owners;
  for (Seat seat = 0; seat < now.view.players(); ++seat) {
    if (now.view.scarabs[seat] && latest().seating[seat] == Occupant::Here &&
        cued_gesture().empty())
      owners.push_back(seat);
  }
  paint_seats(page, layout, now, plan_, owners);
  for (const Seat seat : owners) {
    const Page::Turned towards_him{page, layout.facing(seat)};
    scarab_button(
        page, layout.seats[seat], seat,
        {.label = page.tr("Scarab of {name}", {{"name", name_of(plan_.players[seat], page.tr)}}),
         .on_tap = [this, seat] { tap_scarab(seat); },
         .checked = script_.scarabs.is_ready(seat)});
  }
}

void ScarabTable::tap_scarab(Seat seat) {
  if (scarab_guard_ > 0 || !latest().view.scarabs[seat]) return;
  scarab_guard_ = ui::double_tap_seconds;
  const bool is_ready = !script_.scarabs.is_ready(seat);
  script_.scarabs.set_ready(seat, is_ready);
  sitting().bookmark_scarabs(script_.scarabs.ready());
  context_.feedback.sound(is_ready ? "collect" : "undo");
  remark({is_ready ? context_.tr("Your scarab is ready. You will play twice!")
                   : context_.tr("You keep your scarab for later."),
          Mood::Glad, seat});
}

}  // namespace pyramides::scenes::ramses_scenes
