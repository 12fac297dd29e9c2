// The mascot's lines between beats: what he asks for, and why a hint is good.

#include "scenes/ramses/beats.hpp"
#include "scenes/ramses/pieces.hpp"

namespace pyramides::scenes::ramses_scenes {

std::string Script::the(Treasure treasure) const {
  return name_of(treasure, context_.translator());
}

Speech Script::prompt_for(const View& seen) const {
  if (is_dictated_) return last_speech_;
  const Seat seat = seen.turn;
  text::Values values{{"name", name(seat)}, {"neighbour", name(right_of(seat, seen.players()))}};
  if (const auto treasure = seen.sought ? seen.sought : seen.named)
    values.emplace_back("treasure", the(*treasure));
  const auto ask = [seat](std::string line, Mood mood = Mood::Asking) {
    return Speech{std::move(line), mood, seat};
  };
  if (!plan_.players.at(seat).is_here() && seen.phase != Phase::Over) {
    const auto treasure =
        seen.phase == Phase::Search || seen.phase == Phase::Duel ? wanted(seen) : std::nullopt;
    if (!treasure)
      return {tr("{name} is thinking…", values), Mood::Asking, seat, seen.phase != Phase::Scarab};
    return ask(tr("{name} is looking for {treasure}…",
                  {{"name", name(seat)}, {"treasure", the(*treasure)}}));
  }
  switch (seen.phase) {
    case Phase::Draw:
      return ask(tr("{name}, draw a card!", values));
    case Phase::Search:
      return ask(tr("{name}, where is {treasure}?", values));
    case Phase::Scarab:
      if (!scarabs.asks(seen)) break;
      return ask(tr("{name}, tap your scarab to play again!", values));
    case Phase::Stake:
      return ask(tr("{name}, which card will you stake?", values));
    case Phase::Duel:
      values.emplace_back("treasure", the(seen.stakes.at(1 - note_of(seat)).treasure));
      values.emplace_back("own", the(seen.stakes.at(note_of(seat)).treasure));
      return ask(tr("{name}, find {treasure}, but not {own}!", values));
    case Phase::Announce:
      return ask(tr("{name}, which treasure does the scorpion guard?", values));
    case Phase::Scorpion:
      return ask(tr("{name}, lift a pyramid, but avoid {treasure}!", values), Mood::Frightened);
    case Phase::Give:
      return ask(tr("{name}, choose a card for {neighbour}.", values));
    case Phase::Mummy:
      if (copies_in(seen.hands, std::vector<Treasure>{}) - (seen.hands[seat].empty() ? 1 : 0) ==
          seen.players() - 1) {
        return ask(tr("{name}, there is no card to take. Peek under a pyramid!", values));
      }
      return ask(tr("{name}, lift a treasure that another player holds!", values));
    case Phase::Rob:
      return ask(tr("{name}, who must give you {treasure}?", values));
    case Phase::Over:
      break;
  }
  return last_speech_;
}

Speech Script::explain(const Advice<Ramses>& advice) const {
  using Why = Advice<Ramses>::Why;
  const text::Values values{{"treasure", the(advice.treasure)}};
  const auto say = [this](std::string line) {
    return Speech{std::move(line), Mood::Asking, settled_.turn};
  };
  const bool lifts_for_scorpion = settled_.phase == Phase::Scorpion;
  switch (advice.why) {
    case Why::Seen:
      return say(lifts_for_scorpion ? tr("The lit pyramid is safe: it hides {treasure}.", values)
                                    : context_.translator().plural(
                                          "We saw {treasure} under the lit pyramid {n} turn ago.",
                                          "We saw {treasure} under the lit pyramid {n} turns ago.",
                                          advice.turns_ago, values));
    case Why::Deduced:
      return say(tr("We have seen all the others, so the lit one hides {treasure}.", values));
    case Why::Unseen:
      return say(tr("Nobody has looked under the lit pyramid yet."));
    case Why::Safe:
      return say(tr("The lit pyramid is safe: the scorpion is elsewhere."));
    case Why::SureCard:
      return say(tr("Use your scarab: what we have seen is enough to win a card."));
    case Why::NoSureCard:
      return say(tr("Keep your scarab until you are sure of a card."));
    case Why::Forgotten:
      return say(tr("This is the one that the others will find hardest."));
    case Why::Leader:
      return say(tr("Take it from whoever is closest to winning."));
    case Why::AsGoodAsAny:
      return say(tr("From what we have seen, no choice is better than this one."));
    case Why::OnlyMove:
      break;
  }
  return say(tr("Draw a card, to know what to look for."));
}

}  // namespace pyramides::scenes::ramses_scenes
