#pragma once

#include <deque>
#include <functional>

#include "referee/link.hpp"
#include "remote/shadow.hpp"

namespace pyramides::remote {

/// What a link needs of its game's replica, which must outlive it.
template <Game G>
struct Feed {
  const Shadow<G>& at_the_deal;
  int dealt;
  const std::vector<Step<G>>& steps;
  /// How often the moves on their way have been given up.
  const int& rebuffs;
  const std::optional<Record>& record;
  /// The link keeps its revision here.
  int& given;
  std::function<void(int revision, std::vector<std::string> actions)> send;
};

/// A screen's link to a referee on a server. It gives the steps one by one, at the screen's pace. A
/// gesture that reveals nothing is answered at once, and taken back if the server plays otherwise.
template <Game G>
class RemoteLink : public referee::Link<G> {
 public:
  /// The screen has shown the steps up to that revision already.
  RemoteLink(Feed<G> feed, int shown)
      : feed_{std::move(feed)},
        shadow_{feed_.at_the_deal},
        screen_{shadow_.options(), shadow_.own_seats()},
        rebuffs_{feed_.rebuffs} {
    go_to(std::clamp(shown - feed_.dealt, 0, count_of(feed_.steps)));
  }

  [[nodiscard]] referee::Opening<G> opening() const override {
    const referee::Position<G> now = position();
    return {now, shadow_.events_seen_by({}), now.view};
  }

  void submit(int revision, const std::vector<typename G::Action>& actions) override {
    if (has_news() || revision != position().revision) return refuse();
    std::vector<std::string> words;
    words.reserve(actions.size());
    for (const auto& action : actions) words.push_back(to_text(action));
    const auto foreseen = actions.empty() ? std::nullopt : shadow_.foresee(actions);
    feed_.send(revision, std::move(words));
    if (!foreseen) return;

    Guess guess{taken_, actions, {view(shadow_.state(), screen_.viewer())}};
    answers_.push_back(take(*foreseen));
    for (const auto& sight : answers_.back().sights) guess.views_before.push_back(sight.view);
    guess.views_before.pop_back();
    guesses_.push_back(std::move(guess));
  }

  void undo(int revision) override { submit(revision, {}); }

  void hand_over() override {
    if (const auto now = position(); now.awaits_handover) screen_.hand_over(now.view.turn);
    answers_.push_back({referee::Cause::Handover, position()});
  }

  bool think() override { return false; }

  std::optional<referee::Update<G>> poll() override {
    while (!guesses_.empty() && is_confirmed(guesses_.front())) guesses_.pop_front();
    if (answers_.empty() && is_rebuffed()) take_back_guesses();
    if (answers_.empty() && taken_ < count_of(feed_.steps)) return take(feed_.steps[taken_]);
    if (answers_.empty()) return std::nullopt;
    referee::Update<G> next = std::move(answers_.front());
    answers_.pop_front();
    return next;
  }

  [[nodiscard]] bool has_news() const override {
    return !answers_.empty() || is_rebuffed() || taken_ < count_of(feed_.steps);
  }

  [[nodiscard]] std::optional<Knowledge<G>> knowledge() const override {
    const referee::Position<G> now = position();
    if (!now.awaits(referee::Occupant::Here) || now.awaits_handover) return std::nullopt;
    return Knowledge<G>{now.view.turn, now.view, shadow_.events_seen_by(now.view.turn)};
  }

  [[nodiscard]] referee::Revealed revealed() const override {
    return feed_.record ? referee::Revealed{feed_.record->match} : std::nullopt;
  }

 private:
  /// A gesture that the screen has shown before the server has answered.
  struct Guess {
    int step = 0;
    std::vector<typename G::Action> actions;
    /// Each of its events.
    std::vector<typename G::View> views_before;
  };

  [[nodiscard]] bool is_confirmed(const Guess& guess) const {
    return guess.step < count_of(feed_.steps) && feed_.steps[guess.step].actions == guess.actions;
  }
  [[nodiscard]] bool is_rebuffed() const { return rebuffs_ != feed_.rebuffs; }

  void go_to(int steps) {
    shadow_ = feed_.at_the_deal;
    for (taken_ = 0; taken_ < steps; ++taken_) shadow_.take(feed_.steps[taken_]);
    feed_.given = feed_.dealt + taken_;
  }

  referee::Update<G> take(const Step<G>& step) {
    auto update = seen_by(shadow_.take(step), shadow_.options(), screen_.viewer());
    feed_.given = feed_.dealt + ++taken_;
    screen_.follow(view(shadow_.state(), {}));
    update.position = position();
    return update;
  }

  void take_back_guesses() {
    rebuffs_ = feed_.rebuffs;
    if (!guesses_.empty()) go_to(guesses_.front().step);
    for (const Guess& guess : reversed(std::exchange(guesses_, {})))
      answers_.push_back({.cause = referee::Cause::Undo,
                          .position = position(),
                          .way_back = reversed(guess.views_before)});
    refuse();
  }

  void refuse() {
    answers_.push_back({.cause = referee::Cause::Refusal,
                        .position = position(),
                        .refusal = referee::Refusal{referee::Refusal::Reason::Stale,
                                                    "the server has not played it"}});
  }

  /// The server plays the computer players, so they are away like anybody else.
  [[nodiscard]] referee::Position<G> position() const {
    referee::Position<G> now{feed_.dealt + taken_, shadow_.moves(),
                             view(shadow_.state(), screen_.viewer()), shadow_.can_undo()};
    for (Seat seat = 0; seat < shadow_.options().players; ++seat)
      now.seating.push_back(contains(screen_.people(), seat) ? referee::Occupant::Here
                                                             : referee::Occupant::Away);
    now.awaits_handover = screen_.awaits_handover(now.view);
    return now;
  }

  Feed<G> feed_;
  Shadow<G> shadow_;
  Viewpoint<G> screen_;
  /// The steps that the shadow has played, guesses included.
  int taken_ = 0;
  int rebuffs_;
  std::deque<Guess> guesses_;
  std::deque<referee::Update<G>> answers_;
};

}  // namespace pyramides::remote
