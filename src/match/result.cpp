#include "match/result.hpp"

#include <algorithm>

#include "match/ramses_review.hpp"
#include "rules/lists.hpp"

namespace pyramides {
namespace {

void add_feats(Result& result, const Match<ramses::Ramses>& match) {
  using namespace ramses;
  const auto note = [&result](Seat seat, Feat feat) { result.lines.at(seat).feats.insert(feat); };
  for (const Event& event : match.events_seen_by({})) {
    if (const auto* staked = std::get_if<Staked>(&event)) note(staked->stake.seat, Feat::Duel);
    if (const auto* used = std::get_if<ScarabUsed>(&event)) note(used->seat, Feat::Scarab);
    if (const auto* stung = std::get_if<Stung>(&event)) note(stung->seat, Feat::Sting);
  }
  if (match.options().rules != Rules::Together) return;
  for (Result::Line& line : result.lines)
    line.feats.insert(line.won ? Feat::Teamwork : Feat::Sunset);
}

void add_figures(Result& result, const Match<ramses::Ramses>& match) {
  add_feats(result, match);
  const RamsesReview review{match};
  for (Seat seat = 0; seat < count_of(result.lines); ++seat) {
    result.lines[seat].chances = review.recalls[seat].chances;
    result.lines[seat].found = review.recalls[seat].found;
  }
}

void add_figures(Result& /*result*/, const Match<pyramidsis::Pyramidsis>& /*match*/) {}

void add_figures(Result& result, const Match<grand::Grand>& match) {
  result.cards = match.options().cards;
  if (result.lines.size() == 1) result.lines[0].mistakes = match.state().open.mistakes[0];
}

}  // namespace

bool Result::is_a_contest() const {
  const std::set<Feat>& feats = lines.at(0).feats;
  return lines.size() > 1 && quest == Quest{} && !feats.contains(Feat::Teamwork) &&
         !feats.contains(Feat::Sunset);
}

int Result::outcome(Seat seat, Seat other) const {
  const auto rank = [this](Seat of) { return std::pair{lines.at(of).won, lines.at(of).score}; };
  return rank(seat) == rank(other) ? 0 : rank(seat) > rank(other) ? 1 : -1;
}

Result result_of(const Record& finished, int stars) {
  Result result{.game = finished.game(),
                .hints = finished.hints,
                .quest = finished.quest,
                .stars = stars,
                .cup = finished.cup};
  for (Seat seat = 0; seat < count_of(finished.seats); ++seat) {
    result.lines.push_back({finished.seats[seat], finished.totals()[seat],
                            contains(finished.overall_winners(), seat)});
    if (!finished.first_leg.empty())
      result.lines.back().best_leg = std::max(finished.first_leg[seat], finished.scores()[seat]);
  }
  std::visit([&result](const auto& match) { add_figures(result, match); }, finished.match);
  return result;
}

}  // namespace pyramides
