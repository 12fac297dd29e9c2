#include "match/grand_review.hpp"

#include <set>

namespace pyramides {

GrandReview::GrandReview(const Match<grand::Grand>& match) : recalls(match.options().players) {
  using namespace grand;
  State state = start(match.options(), match.dealt());
  steps.push_back({state});
  std::set<Treasure> shown;
  const auto note = [&](const Event& event, const State& after) {
    const auto* slid = std::get_if<Slid>(&event);
    if (slid != nullptr || std::holds_alternative<Drew>(event) ||
        std::holds_alternative<Stormed>(event))
      steps.push_back({after, event});
    if (slid == nullptr || !slid->floor) return;
    if (const Treasure sought = after.open.sought->treasure; shown.contains(sought)) {
      ++recalls[slid->seat].chances;
      if (slid->floor == sought) ++recalls[slid->seat].found;
    }
    shown.insert(*slid->floor);
  };
  for (const Action action : match.actions()) apply(state, action, note);
}

}  // namespace pyramides
