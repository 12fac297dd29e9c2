#include "room/bout.hpp"

#include "format/games.hpp"
#include "referee/referee.hpp"

namespace pyramides::room {
namespace {

using wire::Json;
using wire::to_line;

Reason reason_for(referee::Refusal::Reason reason) {
  return reason == referee::Refusal::Reason::NotYourTurn ? Reason::NotYourTurn : Reason::Illegal;
}

/// As a JSON list. No action's words need an escape, so the slower library is spared.
template <class Action>
std::string listed(const std::vector<Action>& actions) {
  std::string list = "[";
  for (const Action& action : actions)
    list.append(list.size() > 1 ? ",\"" : "\"").append(to_text(action)).append("\"");
  return list + ']';
}

template <Game G>
class GameBout : public Bout {
 public:
  // To the referee every seat is a person's, since a computer player may take one at any time.
  explicit GameBout(const Match<G>& dealt)
      : referee_{dealt, {.levels = std::vector<std::optional<Level>>(dealt.options().players)}} {
    look();
  }

  std::string play(const std::vector<Seat>& seats, const std::vector<std::string>& words) override {
    const auto actions = turn_ && contains(seats, *turn_) ? parsed(words) : Actions{};
    auto ruling =
        words.empty() ? referee_.undo(seats, steps_) : referee_.play(seats, steps_, actions);
    if (const auto* refusal = std::get_if<referee::Refusal>(&ruling))
      throw Refusal{reason_for(refusal->reason), refusal->error};

    tidy();
    ++steps_;
    actions_ += std::max(1, count_of(actions));
    events_ = std::move(std::get<referee::Change<G>>(ruling).events);
    look();
    std::string step;
    for (const auto& action : actions) step += (step.empty() ? "" : ",") + to_text(action);
    cause_ = words.empty() ? R"(,"undo":true)" : R"(,"actions":)" + listed(actions);
    return words.empty() ? std::string{undo_step} : step;
  }

  [[nodiscard]] std::optional<Seat> turn() const override { return turn_; }
  [[nodiscard]] int actions() const override { return actions_; }

  [[nodiscard]] std::string fields_for(const std::vector<Seat>& seats) const override {
    const Match<G>& match = referee_.match();
    const bool must_act = turn_ && contains(seats, *turn_);
    const bool is_open = !has_secrets(match.options());
    if (is_open && open_sight_.empty()) open_sight_ = sight({});
    return cause_ + (is_open ? open_sight_ : sight(seats)) + R"(,"legal":)" +
           (must_act ? listed(legal(match.state())) : "[]");
  }

  void tidy() override {
    std::vector<typename G::Event>{}.swap(events_);
    std::string{}.swap(open_sight_);
  }

  [[nodiscard]] Slice think(const Bots& bots, const Player& computer, Seed seed) const override {
    const Question<G> question{.knowledge = referee_.match().knowledge(turn_.value()),
                               .seed = seed,
                               .strength = computer.strength};
    return [bots, question, level = computer.bot.value(),
            thought = std::shared_ptr<Thought<G>>{}]() mutable -> std::optional<std::string> {
      if (!thought) thought = bots.think(level, question);
      const auto advice = thought->advance();
      return advice ? std::optional{to_text(advice->action)} : std::nullopt;
    };
  }

  [[nodiscard]] AnyMatch match() const override { return referee_.match(); }

 private:
  using Actions = std::vector<typename G::Action>;

  static Actions parsed(const std::vector<std::string>& words) {
    Actions actions;
    try {
      for (const std::string& word : words) actions.push_back(G::parse_action(word));
    } catch (const RuleError& error) {
      throw Refusal{Reason::Illegal, error.what()};
    }
    return actions;
  }

  void look() {
    const auto seen = view(referee_.match().state(), {});
    turn_ = has_ended(seen) ? std::nullopt : std::optional{seen.turn};
  }

  /// A device with several seats gets the view of each, and `view` is that of the one to act.
  [[nodiscard]] std::string sight(const std::vector<Seat>& seats) const {
    const Match<G>& match = referee_.match();
    Viewer viewer;
    if (!seats.empty()) viewer = turn_ && contains(seats, *turn_) ? *turn_ : seats.front();
    std::string fields = R"(,"view":)" + to_line(format::encode(view(match.state(), viewer)));
    if (seats.size() > 1) {
      Json views = Json::array();
      for (const Seat seat : seats) views.push_back(format::encode(view(match.state(), seat)));
      fields += R"(,"views":)" + to_line(views);
    }
    Json events = Json::array();
    for (const auto& event : events_)
      events.push_back(format::encode(referee::as_seen_by(event, match.options(), seats)));
    return fields + R"(,"events":)" + to_line(events);
  }

  referee::Referee<G> referee_;
  int steps_ = 0;
  int actions_ = 0;
  std::optional<Seat> turn_;
  // Of the last step.
  std::string cause_;
  std::vector<typename G::Event> events_;
  /// Written once for all devices, in a game without secrets.
  mutable std::string open_sight_;
};

}  // namespace

std::unique_ptr<Bout> Bout::of(const AnyMatch& dealt) {
  return std::visit(
      []<Game G>(const Match<G>& match) -> std::unique_ptr<Bout> {
        return std::make_unique<GameBout<G>>(match);
      },
      dealt);
}

void Bout::repeat(std::string_view step) {
  std::vector<std::string> actions;
  while (!step.empty() && step != undo_step) {
    const std::size_t length = std::min(step.find(','), step.size());
    actions.emplace_back(step.substr(0, length));
    step.remove_prefix(std::min(length + 1, step.size()));
  }
  play({turn().value_or(0)}, actions);
}

}  // namespace pyramides::room
