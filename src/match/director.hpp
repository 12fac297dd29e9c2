#pragma once

#include <optional>
#include <utility>
#include <vector>

#include "match/match.hpp"
#include "rules/lists.hpp"

namespace pyramides {

/// An event as one viewer saw it, with his view just after it.
template <Game G>
struct Sight {
  typename G::Event event;
  typename G::View view;
};

/// Stands between a match and the one screen that its players share. It knows who acts next and
/// whose secrets are on that screen, and hands out only their view, so no scene can peek.
template <Game G>
class Director {
 public:
  using Action = typename G::Action;
  using View = typename G::View;

  /// `people` are the seats that are not computer players. One person alone keeps the screen.
  Director(Match<G> match, std::vector<Seat> people)
      : match_{std::move(match)}, people_{std::move(people)} {
    if (people_.size() == 1) viewer_ = people_.front();
    look();
  }

  [[nodiscard]] const View& seen() const { return view_; }
  [[nodiscard]] const typename G::Options& options() const { return match_.options(); }
  [[nodiscard]] int moves() const { return count_of(match_.actions()); }
  [[nodiscard]] bool over() const { return !view_.winners.empty(); }
  [[nodiscard]] bool awaits_bot() const { return !over() && !contains(people_, view_.turn); }

  /// The person who must act has secrets, and has not yet said that the screen is his.
  [[nodiscard]] bool awaits_handover() const {
    return has_secrets(options()) && !over() && !awaits_bot() && viewer_ != view_.turn;
  }

  void hand_over() {
    viewer_ = view_.turn;
    look();
  }

  /// For the bot, or the hint, of the seat that must act. It is not for the screen.
  [[nodiscard]] Knowledge<G> knowledge() const { return match_.knowledge(view_.turn); }

  /// Every event so far, as the whole table saw it.
  [[nodiscard]] std::vector<typename G::Event> history() const { return match_.events_seen_by({}); }

  /// The sights are the viewer's. If the turn passes to another person, the view then hides his
  /// hand.
  std::vector<Sight<G>> play(const Action& action) {
    std::vector<Sight<G>> sights;
    match_.play(action, [&](const auto& event, const auto& state) {
      sights.push_back({as_seen(event, options(), viewer_), view(state, viewer_)});
    });
    look();
    if (awaits_handover()) {
      viewer_.reset();
      look();
    }
    return sights;
  }

  [[nodiscard]] bool can_undo() const { return match_.can_undo(); }

  void undo() {
    match_.undo();
    look();
  }

  /// For the shelf alone: it holds every secret.
  [[nodiscard]] const Match<G>& whole_match() const { return match_; }

  /// Nothing is secret once the game is over.
  [[nodiscard]] std::optional<Match<G>> revealed() const {
    return over() ? std::optional{match_} : std::nullopt;
  }

 private:
  void look() { view_ = view(match_.state(), viewer_); }

  Match<G> match_;
  std::vector<Seat> people_;
  Viewer viewer_;
  View view_;
};

}  // namespace pyramides
