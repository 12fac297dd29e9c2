#include "remote/replica.hpp"

#include "format/pieces.hpp"
#include "format/record.hpp"
#include "remote/remote_link.hpp"

namespace pyramides::remote {
namespace {

using format::FormatError;
using wire::Json;

/// A gesture's slides, and all that its last action can lead to.
constexpr int most_events = wire::longest_gesture + 64;

template <Game G>
class GameReplica : public Replica {
 public:
  GameReplica(const wire::Update& update, std::shared_ptr<Bond> bond)
      : Replica{update, std::move(bond)},
        at_the_deal_{options(), game_.own_seats, stand_in(options(), views_in(update))},
        latest_{at_the_deal_} {
    check_views(update);
  }

  referee::AnyLink link() override {
    // A move that the last screen had sent comes to this one as news, if it is played.
    rebuff();
    const auto send_move = [this](int revision, std::vector<std::string> actions) {
      send({revision, std::move(actions)});
    };
    return std::make_unique<RemoteLink<G>>(
        Feed<G>{at_the_deal_, dealt_, steps_, rebuffs_, record_, given_, send_move}, bond_->shown);
  }

 private:
  using Codec = format::Codec<G>;

  [[nodiscard]] const typename G::Options& options() const {
    return std::get<OptionsOf<G>>(game_.choice.options);
  }

  /// One for each of this device's seats, if that matters.
  [[nodiscard]] std::vector<typename G::View> views_in(const wire::Update& update) const {
    const wire::Fields fields{update.message, "an update"};
    const int seats = count_of(game_.own_seats);
    if (seats < 2 || !has_secrets(options())) return {Codec::read_view(fields.get("view"))};
    return format::read_list(fields.get("views"), "views", seats, seats, Codec::read_view);
  }

  void check_views(const wire::Update& update) const {
    const auto views = views_in(update);
    for (int index = 0; index < count_of(views); ++index) {
      const Viewer viewer = game_.own_seats.empty() ? Viewer{} : game_.own_seats[index];
      if (view(latest_.state(), viewer) != views[index])
        throw FormatError{"the rules give another view"};
    }
  }

  void check(const wire::Update& update) override {
    const wire::Fields fields{update.message, "an update"};
    Step<G> step;
    for (const std::string& action : update.actions)
      step.actions.push_back(G::parse_action(action));
    step.events = format::read_list(
        fields.get("events"), "events", 0, most_events,
        [this](const Json& event) { return Codec::read_event(event, options().players); });
    actions_ += std::max(1, count_of(step.actions));
    if (actions_ > wire::most_actions + wire::longest_gesture)
      throw FormatError{"the game is too long"};
    latest_.take(step);
    check_views(update);
    if (has_ended(view(latest_.state(), {}))) record_ = read_ending(fields.get("record"));
    steps_.push_back(std::move(step));
  }

  /// Of the record, only what a shared game can have is taken.
  [[nodiscard]] Record read_ending(const Json& document) const {
    const Record told = format::read_record(document);
    const auto* match = std::get_if<Match<G>>(&told.match);
    if (match == nullptr || match->options() != options() ||
        match->events_seen_by({}) != latest_.events_seen_by({}) ||
        view(match->state(), {}) != view(latest_.state(), {}))
      throw FormatError{"the record is of another game"};
    return {.match = told.match,
            .seats = told.seats,
            .hints = told.hints,
            .return_match = told.return_match,
            .first_leg = told.first_leg,
            .bot_seed = told.bot_seed,
            .id = told.id.empty() ? "shared" : told.id};
  }

  Shadow<G> at_the_deal_;
  Shadow<G> latest_;
  std::vector<Step<G>> steps_;
  int actions_ = 0;
};

}  // namespace

std::shared_ptr<Replica> Replica::of(const wire::Update& update, std::shared_ptr<Bond> bond) {
  return with_game(update.dealt.value().choice.game(),
                   [&]<Game G>(G /*game*/) -> std::shared_ptr<Replica> {
                     return std::make_shared<GameReplica<G>>(update, std::move(bond));
                   });
}

Replica::Replica(const wire::Update& update, std::shared_ptr<Bond> bond)
    : game_{*update.dealt},
      bond_{std::move(bond)},
      dealt_{update.revision},
      revision_{dealt_},
      given_{dealt_} {
  game_.seats = told_apart(std::move(game_.seats));
  for (Seat seat = 0; seat < count_of(game_.seats); ++seat) {
    const bool is_own = contains(game_.own_seats, seat);
    if (is_own && game_.seats[seat].bot) throw FormatError{"a computer player has no device"};
    if (!is_own && !game_.seats[seat].bot) game_.seats[seat].presence = Presence::Away;
  }
}

void Replica::take(const wire::Update& update) {
  check(update);
  revision_ = update.revision;
  if (on_their_way_.empty()) return;
  if (on_their_way_.front().revision + 1 != revision_ ||
      on_their_way_.front().actions != update.actions)
    return rebuff();
  on_their_way_.pop_front();
}

void Replica::send(wire::Play play) {
  on_their_way_.push_back(std::move(play));
  if (!is_void_) bond_->send(on_their_way_.back());
}

void Replica::rebuff() {
  if (on_their_way_.empty()) return;
  // What the link has guessed since then must not count as shown.
  given_ = std::min(given_, on_their_way_.front().revision);
  on_their_way_.clear();
  ++rebuffs_;
}

bool Replica::follow(const referee::Company& company) {
  if (company.dealt != dealt_ || !company.turn || company.seats.size() != game_.seats.size())
    return true;
  if (company.own_seats() != game_.own_seats) return false;
  for (Seat seat = 0; seat < count_of(game_.seats); ++seat) {
    game_.seats[seat].presence = Presence::Absent;
    game_.seats[seat] = company.seats[seat].value_or(as_person(game_.seats[seat]));
  }
  game_.seats = told_apart(std::move(game_.seats));
  return true;
}

void Replica::mark_shown() { bond_->shown = std::max(bond_->shown, std::min(given_, revision_)); }

Record Replica::conclude() {
  Record record = record_.value();
  for (Seat seat = 0; seat < count_of(record.seats); ++seat) {
    if (!record.seats[seat].bot && !contains(game_.own_seats, seat))
      record.seats[seat].presence = Presence::Away;
  }
  bond_->since = std::max(bond_->since, revision_);
  bond_->shown = std::max(bond_->shown, revision_);
  return record;
}

}  // namespace pyramides::remote
