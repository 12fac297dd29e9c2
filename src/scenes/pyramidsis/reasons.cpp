#include "scenes/pyramidsis/reasons.hpp"

#include "match/pyramidsis_reasons.hpp"

namespace pyramides::scenes::pyramidsis_scenes {
namespace {

std::string what_it_scores(const PyramidsisReasons& reasons, pyramidsis::Card card,
                           const text::Translator& tr) {
  const text::Values values{{"value", std::to_string(card.value)},
                            {"points", std::to_string(reasons.points)}};
  if (reasons.bonus > 0) return tr("This {value} scores {points} with its bonus.", values);
  if (reasons.wasted > 0) return tr("This {value} scores only {points}.", values);
  return tr("This {value} scores in full.", values);
}

/// It may be empty.
std::string what_it_does(const PyramidsisReasons& reasons, const text::Translator& tr) {
  const auto level = [](int number) { return text::Values{{"level", std::to_string(number)}}; };
  if (reasons.opened && reasons.follower) {
    return tr(
        "It opens level {level} to your {value}.",
        {{"level", std::to_string(*reasons.opened)}, {"value", std::to_string(*reasons.follower)}});
  }
  if (reasons.opened && reasons.has_rival)
    return tr("It opens level {level} to both of you.", level(*reasons.opened));
  if (reasons.opened) return tr("It opens level {level}.", level(*reasons.opened));
  if (reasons.has_rival && reasons.denied)
    return tr("It takes level {level} from your rival.", level(*reasons.denied));
  if (reasons.has_rival && reasons.left_shut)
    return tr("Level {level} stays shut to your rival.", level(*reasons.left_shut));
  if (reasons.all_would_waste) return tr("No other card would score in full.");
  return reasons.draws ? tr("You draw a card all the same.") : "";
}

}  // namespace

std::string reason_for(const pyramidsis::View& seen, const pyramidsis::Action& action,
                       const text::Translator& tr) {
  const PyramidsisReasons reasons{seen, action};
  std::string line = action.lay ? what_it_scores(reasons, action.lay->card, tr) : tr("Stop here.");
  std::string more = what_it_does(reasons, tr);
  // He draws no card, so the pile is empty and the advice is exact.
  if (more.empty() && !action.lay) more = tr("Another card would gain nothing.");
  if (!more.empty()) line += " " + more;
  if (reasons.kept)
    line += " " + tr("Your {value} can wait.", {{"value", std::to_string(*reasons.kept)}});
  return line;
}

std::string words_for(const pyramidsis::Action& action, const text::Translator& tr) {
  if (!action.lay) return tr("end of turn");
  return tr("{value} on level {level}", {{"value", std::to_string(action.lay->card.value)},
                                         {"level", std::to_string(action.lay->place.level)}});
}

}  // namespace pyramides::scenes::pyramidsis_scenes
