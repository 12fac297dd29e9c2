#include "remote/grand/stand_in.hpp"

namespace pyramides::remote {

grand::State stand_in(const grand::Options& options, const std::vector<grand::View>& views) {
  grand::State state = start(options, deal(options, 0));
  state.open.gap = views.front().gap;
  state.floor = {};
  return state;
}

void furnish(grand::State& state, const grand::Action& /*action*/,
             std::span<const grand::Event> events, const std::vector<Seat>& /*own_seats*/) {
  for (const grand::Event& event : events) {
    if (const auto* slid = std::get_if<grand::Slid>(&event)) state.floor[slid->from] = slid->floor;
    const auto* drew = std::get_if<grand::Drew>(&event);
    if (drew != nullptr && !state.pile.empty()) state.pile.front() = drew->card;
  }
}

/// Only a slide onto sand that has been seen before. Any other is a reveal.
bool is_foreseen(std::span<const grand::Event> history, std::span<const grand::Event> events) {
  std::array<bool, grand::cell_count> is_known{};
  for (const grand::Event& event : history) {
    if (std::holds_alternative<grand::Stormed>(event))
      std::reverse(is_known.begin(), is_known.end());
    if (const auto* slid = std::get_if<grand::Slid>(&event))
      is_known[slid->from] = is_known[slid->to] = true;
  }
  return std::all_of(events.begin(), events.end(), [&is_known](const grand::Event& event) {
    const auto* slid = std::get_if<grand::Slid>(&event);
    return slid != nullptr && is_known[slid->from];
  });
}

}  // namespace pyramides::remote
