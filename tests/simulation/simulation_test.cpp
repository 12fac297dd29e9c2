// Rooms and devices on bad lines. Each device is the real client, under a screen that plays at
// random.
#include <iostream>

#include "ai/bots.hpp"
#include "format/record.hpp"
#include "remote/client.hpp"
#include "room/bout.hpp"
#include "room/heading.hpp"
#include "support/catch.hpp"
#include "support/ether.hpp"

namespace pyramides::testing {
namespace {

using household::Visit;
using referee::Cause;

/// What a run has met.
struct Census {
  long games = 0;
  long endings_seen = 0;
  long revisions = 0;
  long guesses_taken_back = 0;
  long relaunches = 0;
  long restarts = 0;
  long sockets = 0;
};

std::string public_part(format::Json view) {
  if (view["game"] == "pyramidsis") view.erase("hands");
  return view.dump();
}

/// A device and the people at it. What outlasts a relaunch is what the program stores.
class Gadget {
 public:
  Gadget(Ether& ether, Census& census, Seed seed) : ether_{ether}, census_{census}, dice_{seed, 3} {
    launch();
  }

  void launch() {
    link_.reset();
    game_.reset();
    client_.reset();
    client_ = std::make_unique<remote::Client>(ether_.ports(route), outings_);
    if (!outings_.tables.empty()) client_->resume(outings_.tables.front());
  }

  void step() {
    client_->step(ether_.now());
    if (game_ && (game_->is_void() || visit()->line() == Visit::Line::Ended)) link_.reset();
    if (!link_) game_ = visit() ? visit()->game() : nullptr;
    if (game_ && !link_) {
      link_ = game_->link();
      is_opening_ = true;
    }
    if (link_ && std::visit([this](auto& link) { return use(*link); }, *link_)) {
      records.push_back(game_->conclude());
      link_.reset();
    }
    client_->finish_step(ether_.now());
    route->sent.clear();
    route->heard.clear();
  }

  [[nodiscard]] household::Online& online() const { return *client_; }
  [[nodiscard]] household::VisitPtr visit() const { return client_->visit(); }

  Ether::RoutePtr route = std::make_shared<Ether::Route>();
  std::vector<Record> records;
  /// By revision: the table as everybody may see it, when this screen showed that one.
  std::map<int, std::string> shown;

 private:
  /// True once the game is over.
  template <Game G>
  bool use(referee::Link<G>& link) {
    if (std::exchange(is_opening_, false)) open(link.opening().position);
    if (const auto update = dice_.below(4) > 0 ? link.poll() : std::nullopt) follow(*update);
    const referee::Position<G> now = link.opening().position;
    if (awaits_answer_ || link.has_news()) return false;
    if (now.over()) return true;
    if (!now.awaits(referee::Occupant::Here)) return false;
    awaits_answer_ = true;
    if (now.awaits_handover) {
      link.hand_over();
    } else if (now.can_undo && dice_.below(8) == 0) {
      link.undo(now.revision);
    } else {
      // Half of the moves are a child's with a good memory, so that games end.
      const Question<G> question{link.knowledge().value(), static_cast<Seed>(dice_.next())};
      link.submit(now.revision, {dice_.below(2) == 0
                                     ? dice_.pick(legal(now.view))
                                     : ai::bots().think(Level::Scribe, question)->finish().action});
    }
    return false;
  }

  template <Game G>
  void open(const referee::Position<G>& position) {
    awaits_answer_ = false;
    // A guess that a relaunch has cut short was never played.
    shown.erase(shown.upper_bound(position.revision), shown.end());
    if (!shown.empty() && position.moves > 0) REQUIRE(position.revision <= shown.rbegin()->first);
    note(position);
    game_->mark_shown();
  }

  template <Game G>
  void follow(const referee::Update<G>& update) {
    awaits_answer_ = false;
    const int revision = update.position.revision;
    if (update.cause == Cause::Undo && shown.contains(revision)) {
      ++census_.guesses_taken_back;
      shown.erase(shown.upper_bound(revision), shown.end());
    } else if (update.cause == Cause::Play || update.cause == Cause::Undo) {
      // Each move is shown once, and in its order.
      REQUIRE(revision == shown.rbegin()->first + 1);
      note(update.position);
    }
    game_->mark_shown();
  }

  template <Game G>
  void note(const referee::Position<G>& position) {
    shown[position.revision] = public_part(format::encode(position.view));
  }

  Ether& ether_;
  Census& census_;
  Rng dice_;
  household::Outings outings_;
  std::unique_ptr<remote::Client> client_;
  std::shared_ptr<household::SharedGame> game_;
  std::optional<referee::AnyLink> link_;
  bool is_opening_ = false;
  bool awaits_answer_ = false;
};

referee::Choice random_choice(Rng& dice) {
  const auto coin = [&dice] { return dice.below(2) == 0; };
  const int kind = dice.below(8);
  if (kind == 0) return {grand::Options{1 + dice.below(5), 12, coin()}};
  if (kind < 4)
    return {ramses::Options{static_cast<ramses::Rules>(kind - 1), 2 + dice.below(3),
                            1 + dice.below(3)}};
  pyramidsis::Options options{.players = kind == 4 ? 1 + dice.below(2) : 2,
                              .cards = coin() ? 15 : 21};
  options.ending = coin() ? pyramidsis::Ending::Full : pyramidsis::Ending::EmptyHand;
  options.symbols = coin();
  options.open_hands = dice.below(4) == 0;
  options.open_pile = dice.below(4) == 0;
  return {options, options.players == 2 && coin()};
}

/// One room, from its opening to the end of its second game.
class Evening {
 public:
  static constexpr int games = 2;

  Evening(Seed seed, Census& census) : ether_{seed}, census_{census}, dice_{seed, 4} {
    const referee::Choice choice = random_choice(dice_);
    wire::Seats seats(choice.seats());
    for (auto& seat : seats) {
      const int kind = dice_.below(6);
      if (kind < 3)
        seat = Player{.bot = kind == 0 ? std::optional{Level::Apprentice} : std::nullopt};
    }
    add_gadget().online().open({}, choice, seats);
    run_until([this] { return host().company() != nullptr; });
    for (int free = copies_in(seats, std::nullopt), players = 0; free > 0; free -= players)
      invite(players = 1 + dice_.below(std::min(free, 2)));
    if (dice_.below(2) == 0) invite(0);
  }

  void play() {
    ether_.faults = {dice_.below(4) * 0.25, dice_.below(30), dice_.below(30), dice_.below(10)};
    run_until([this] {
      misbehave();
      const bool wants_a_deal =
          count_of(gadgets_[0]->records) < games && deals() == count_of(gadgets_[0]->records);
      if (wants_a_deal && ether_.now() > asked_at_ + 30) {
        host().start();
        asked_at_ = ether_.now();
      }
      return std::all_of(gadgets_.begin(), gadgets_.end(),
                         [](const auto& gadget) { return count_of(gadget->records) >= games; });
    });
  }

  /// Against the disk, read by a referee that no line has touched.
  void check() {
    const Ether::StoredRoom& stored = ether_.disk.begin()->second;
    const room::Heading heading = room::read_heading(stored.heading);
    for (int game = 0; game < games; ++game) {
      const room::Chapter& chapter = heading.chapters.at(game);
      const auto bout = room::Bout::of(chapter.record.match);
      for (int revision = chapter.dealt;; bout->repeat(stored.steps.at(++revision))) {
        const auto truth =
            std::visit([](const auto& match) { return format::encode(view(match.state(), {})); },
                       bout->match());
        for (const auto& gadget : gadgets_)
          REQUIRE(gadget->shown.at(revision) == public_part(truth));
        ++census_.revisions;
        if (!bout->turn()) break;
      }
      for (const auto& gadget : gadgets_) REQUIRE(gadget->records.at(game).match == bout->match());
      ++census_.games;
      census_.endings_seen += count_of(gadgets_);
    }
    for (const auto& gadget : gadgets_) census_.sockets += gadget->route->sockets_opened;
  }

 private:
  Gadget& add_gadget() {
    return *gadgets_.emplace_back(
        std::make_unique<Gadget>(ether_, census_, static_cast<Seed>(dice_.next())));
  }
  [[nodiscard]] Visit& host() const { return *gadgets_[0]->visit(); }
  [[nodiscard]] int deals() const {
    const auto& steps = ether_.disk.begin()->second.steps;
    return static_cast<int>(std::count_if(steps.begin(), steps.end(), [](const auto& step) {
      return step.second == room::deal_step;
    }));
  }

  void invite(int players) {
    const household::VisitPtr guest =
        add_gadget().online().join({}, host().code(), std::vector<Player>(players));
    run_until([this] { return !host().company()->knocks.empty(); });
    std::vector<Seat> seats = host().company()->free_seats();
    seats.resize(players);
    host().admit(host().company()->knocks[0].id, seats);
    run_until([&guest] { return guest->company() != nullptr; });
  }

  void misbehave() {
    Gadget& victim = *gadgets_[dice_.below(count_of(gadgets_))];
    const int roll = dice_.below(1000);
    if (roll < 3) victim.launch();
    census_.relaunches += roll < 3 ? 1 : 0;
    if (roll == 3) ether_.restart();
    if (roll == 4) ether_.dies_after_next_write = true;
    census_.restarts += roll == 3 || roll == 4 ? 1 : 0;
    if (roll == 5 || roll == 6) victim.route->is_stalled = true;
    if (roll == 7) ether_.disk_is_full = true;
    if (roll >= 950) victim.route->is_stalled = ether_.disk_is_full = false;
  }

  void run_until(const std::function<bool()>& is_done) {
    for (const double deadline = ether_.now() + 100'000; !is_done();) {
      if (ether_.now() > deadline) FAIL("the table is stuck");
      ether_.step(0.2);
      for (const auto& gadget : gadgets_) {
        gadget->step();
        if (gadget->visit()->line() == Visit::Line::Ended)
          FAIL("a visit ends with trouble " << static_cast<int>(gadget->visit()->trouble()));
      }
    }
  }

  Ether ether_;
  Census& census_;
  Rng dice_;
  std::vector<std::unique_ptr<Gadget>> gadgets_;
  double asked_at_ = -100;
};

TEST_CASE("On bad lines every device shows each move once, and ends with the referee's result") {
  Census census;
  const int evenings = soak(sanitized ? 10 : 40, 10'000 / Evening::games);
  for (Seed seed = 0; seed < static_cast<Seed>(evenings); ++seed) {
    CAPTURE(seed);
    Evening evening{seed, census};
    evening.play();
    evening.check();
  }
  CHECK(census.games == long{evenings} * Evening::games);
  CHECK(census.relaunches > 0);
  CHECK(census.restarts > 0);
  if (soak(0, 1) == 0) return;
  CHECK(census.guesses_taken_back > 0);
  std::cout << census.games << " games, " << census.revisions << " revisions, "
            << census.endings_seen << " endings on devices, " << census.sockets << " sockets, "
            << census.relaunches << " relaunches, " << census.restarts << " restarts, "
            << census.guesses_taken_back << " guesses taken back\n";
}

}  // namespace
}  // namespace pyramides::testing
