#include "referee/local_link.hpp"

#include <deque>

#include "referee/referee.hpp"

namespace pyramides::referee {
namespace {

std::vector<Seat> people_of(const Record& record) {
  std::vector<Seat> people;
  for (Seat seat = 0; seat < count_of(record.seats); ++seat) {
    if (!record.seats[seat].bot) people.push_back(seat);
  }
  return people;
}

template <Game G>
Computers<G> computers_of(const Record& record, decltype(Computers<G>::think) think) {
  Computers<G> computers{.think = std::move(think), .seed = record.bot_seed};
  for (const Player& player : record.seats) {
    computers.levels.push_back(player.bot);
    computers.strengths.push_back(player.strength);
  }
  return computers;
}

/// The opening of a screen that has yet to show the last action that somebody chose, and those that
/// it forced.
template <Game G>
Opening<G> before_the_last_move(const Match<G>& match, Position<G> position) {
  auto state = start(match.options(), match.dealt());
  Opening<G> opening{.position = std::move(position), .shown = view(state, {})};
  for (const auto& action : match.actions()) {
    if (auto seen = view(state, {}); !forced(seen)) {
      for (const Sight<G>& sight : std::exchange(opening.unseen, {}))
        opening.history.push_back(sight.event);
      opening.shown = std::move(seen);
    }
    apply(state, action, [&](const auto& event, const auto& after) {
      opening.unseen.push_back(sight_of<G>(event, after, match.options(), {}));
    });
  }
  return opening;
}

template <Game G>
class LocalLink : public Link<G> {
 public:
  LocalLink(const Record& record, decltype(Computers<G>::think) think, Keep keep)
      : referee_{std::get<Match<G>>(record.match), computers_of<G>(record, std::move(think)),
                 record.bookmark.gestures},
        screen_{referee_.match().options(), people_of(record)},
        keep_{std::move(keep)},
        owes_a_reveal_{record.bookmark.unseen && !has_secrets(referee_.match().options())} {}

  [[nodiscard]] Opening<G> opening() const override {
    const Position<G> now = position();
    if (owes_a_reveal_) return before_the_last_move(referee_.match(), now);
    return {now, referee_.match().events_seen_by({}), now.view};
  }

  void submit(int revision, const std::vector<typename G::Action>& actions) override {
    answer(referee_.play(seats_that_may_act(), revision, actions));
  }
  void undo(int revision) override { answer(referee_.undo(seats_that_may_act(), revision)); }
  void hand_over() override {
    if (const auto now = position(); now.awaits_handover) screen_.hand_over(now.view.turn);
    updates_.push_back({Cause::Handover, position()});
  }

  bool think() override { return referee_.think(); }
  std::optional<Update<G>> poll() override {
    if (updates_.empty()) {
      if (auto change = referee_.play_bot()) answer(std::move(*change));
    }
    if (updates_.empty()) return std::nullopt;
    Update<G> next = std::move(updates_.front());
    updates_.pop_front();
    return next;
  }

  [[nodiscard]] std::optional<Knowledge<G>> knowledge() const override {
    const Position<G> now = position();
    if (!now.awaits(Occupant::Here) || now.awaits_handover) return std::nullopt;
    return referee_.match().knowledge(now.view.turn);
  }
  [[nodiscard]] Revealed revealed() const override {
    return position().over() ? Revealed{referee_.match()} : std::nullopt;
  }

 private:
  [[nodiscard]] Position<G> position() const { return referee_.position_for(screen_); }

  /// Behind the curtain, a refusal would tell which cards a hand lacks.
  [[nodiscard]] std::vector<Seat> seats_that_may_act() const {
    return position().awaits_handover ? std::vector<Seat>{} : screen_.people();
  }

  void answer(const Ruling<G>& ruling) {
    if (const auto* refusal = std::get_if<Refusal>(&ruling))
      return updates_.push_back(
          {.cause = Cause::Refusal, .position = position(), .refusal = *refusal});
    keep_(referee_.match(), referee_.gestures());
    updates_.push_back(referee_.update_for(screen_, std::get<Change<G>>(ruling)));
  }

  Referee<G> referee_;
  Viewpoint<G> screen_;
  Keep keep_;
  bool owes_a_reveal_;
  std::deque<Update<G>> updates_;
};

}  // namespace

AnyLink local_link(const Record& record, const Bots& bots, Keep keep) {
  return with_game(record.game(), [&]<Game G>(G /*game*/) -> AnyLink {
    const auto think = [bots](Level level, const Question<G>& question) {
      return bots.think(level, question);
    };
    return std::make_unique<LocalLink<G>>(record, think, std::move(keep));
  });
}

AnyLink scripted_link(const Record& record, std::vector<std::string_view> script) {
  return with_game(record.game(), [&]<Game G>(G /*game*/) -> AnyLink {
    const auto played = std::make_shared<std::size_t>(0);
    const auto recite = [played, script = std::move(script)](Level /*level*/,
                                                             const Question<G>& /*question*/) {
      return std::make_unique<ReadyThought<G>>(Advice<G>{G::parse_action(script.at(*played))});
    };
    return std::make_unique<LocalLink<G>>(record, recite,
                                          [played](const auto&... /*kept*/) { ++*played; });
  });
}

}  // namespace pyramides::referee
