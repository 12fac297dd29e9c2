#include "remote/ramses/stand_in.hpp"

#include "rules/lists.hpp"

namespace pyramides::remote {

ramses::State stand_in(const ramses::Options& options, const std::vector<ramses::View>& /*views*/) {
  return start(options, deal(options, 0));
}

void furnish(ramses::State& state, const ramses::Action& /*action*/,
             std::span<const ramses::Event> events, const std::vector<Seat>& /*own_seats*/) {
  using namespace ramses;
  auto top = state.pile.begin();
  const auto find = [&](Card card) {
    const auto found = std::find(top, state.pile.end(), card);
    if (found == state.pile.end()) throw RuleError{"the pile has no such card"};
    return found;
  };
  const auto put_on_top = [&](Card card) {
    std::iter_swap(find(card), top);
    ++top;
  };
  const Cases arrange{[&](const Lifted& event) {
                        if (contains(state.open.uncovered, event.treasure))
                          throw RuleError{"that treasure is in sight"};
                        // Before the gesture's slides are done, the gap may still be there.
                        if (state.board[event.cell])
                          std::swap(state.board[event.cell],
                                    state.board[index_in(state.board, event.treasure)]);
                      },
                      [&](const Drew& event) { put_on_top(event.card); },
                      [&](const Staked& event) {
                        if (event.stake.borrowed) put_on_top(card_of(event.stake.treasure));
                      },
                      [&](const Gave& event) {
                        if (!event.from) put_on_top(card_of(event.treasure));
                      },
                      [&](const StakeReplaced& event) {
                        const auto found = find(card_of(event.stake.treasure));
                        std::iter_swap(found, state.pile.end() - 1);
                      },
                      [](const auto& /*event*/) {}};
  for (const Event& event : events) std::visit(arrange, event);
}

bool is_foreseen(std::span<const ramses::Event> /*history*/,
                 std::span<const ramses::Event> events) {
  return reveals_nothing(events);
}

}  // namespace pyramides::remote
