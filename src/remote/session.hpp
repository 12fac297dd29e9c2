#pragma once

#include <deque>
#include <memory>

#include "remote/dialler.hpp"
#include "remote/replica.hpp"

namespace pyramides::remote {

/// A visit, in the protocol's messages. Whatever goes wrong on a socket has one cure: another
/// socket, which resumes after the last update and sends the unanswered moves again.
class Session : public household::Visit {
  using Company = referee::Company;

 public:
  /// `greeting` is an Open or a Join, unless `table` has a token. The ports and the outings, in
  /// which it keeps its table, must outlive it or its `end`.
  Session(const Ports& ports, household::Outings& outings, household::KnownTable table,
          wire::Request greeting);
  ~Session() override { end(household::Trouble::Closed); }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  /// In seconds. True if anything has changed.
  bool step(double now);
  [[nodiscard]] std::optional<double> next_step() const;
  void end(household::Trouble trouble);
  /// It waits for the server to hear that it has given up its place.
  [[nodiscard]] bool is_leaving() const { return leaves_by_ && dialler_; }

  [[nodiscard]] Line line() const override { return line_; }
  [[nodiscard]] household::Trouble trouble() const override { return trouble_; }
  [[nodiscard]] const Company* company() const override { return company_ ? &*company_ : nullptr; }
  [[nodiscard]] const std::string& code() const override { return table_.code; }
  [[nodiscard]] const std::optional<Address>& server() const override { return table_.server; }
  [[nodiscard]] const Address& address() const override { return address_; }
  [[nodiscard]] bool has_site() const override { return has_site_; }
  [[nodiscard]] std::shared_ptr<household::SharedGame> game() const override;
  [[nodiscard]] bool is_stalled() const override { return is_stalled_; }

  std::optional<Said> take_saying() override;
  std::optional<household::Trouble> take_refusal() override {
    return std::exchange(refusal_, std::nullopt);
  }

  void admit(int knock, std::vector<Seat> seats) override {
    answer(knock, wire::Admit{knock, std::move(seats)});
  }
  void turn_away(int knock) override { answer(knock, wire::TurnAway{knock}); }
  void reseat(Seat seat, std::optional<Player> player) override {
    ask(wire::Reseat{seat, std::move(player)});
  }
  void remove_seat(Seat seat) override { ask(wire::RemoveSeat{seat}); }
  void choose(const referee::Choice& choice) override { ask(wire::choosing(choice)); }
  void start() override { ask(wire::Start{}); }
  void abandon() override { ask(wire::Abandon{}); }
  void declare_ready() override { ask(wire::Ready{}); }
  bool say(referee::Saying what) override;
  void count_hint() override;
  void give_up() override;

 private:
  void greet();
  void hear(const std::string& text);
  void note_end(Socket::End end);
  void watch_progress();
  void ask(const wire::Request& request);
  void answer(int knock, const wire::Request& request);
  /// Drops the games that it has, and fetches them again.
  void start_afresh();
  void redial();
  void remember();
  void forget();
  [[nodiscard]] bool has_moves_on_their_way() const;

  void on(const wire::Welcome& welcome);
  void on(const Company& company);
  void on(const wire::Update& update);
  void on(const wire::Refused& refused);
  void on(const wire::Said& said);
  void on(const wire::Replaced& /*replaced*/);
  void on(const wire::Pong& /*pong*/);

  household::Outings& outings_;
  household::KnownTable table_;
  wire::Request greeting_;
  /// Null once it has ended.
  std::unique_ptr<Dialler> dialler_;
  Address address_;
  bool has_site_ = true;
  Line line_ = Line::Connecting;
  household::Trouble trouble_{};
  /// The rest of this step's messages are those of a socket that has been given up.
  bool has_redialled_ = false;

  std::optional<Company> company_;
  /// The knocks that this device has answered, until the server has too.
  std::vector<int> answered_;
  std::shared_ptr<Replica::Bond> bond_ = std::make_shared<Replica::Bond>();
  /// The oldest first.
  std::deque<std::shared_ptr<Replica>> games_;
  int received_;
  /// It has just been let in, and so has missed nothing.
  bool is_newcomer_ = false;
  /// The furthest revision at which the server has made no sense, and how often.
  int nonsense_at_ = 0;
  int nonsenses_ = 0;

  /// How often it has lost its place lately, and when last.
  int replacements_ = 0;
  double replaced_at_ = 0;

  double now_ = 0;
  /// Since when an update has been due.
  std::optional<double> waits_since_;
  bool is_stalled_ = false;
  std::optional<double> leaves_by_;
  /// When it could say `sayings_in_a_row` things again.
  double silent_until_ = 0;
  std::deque<Said> sayings_;
  std::optional<household::Trouble> refusal_;
};

/// Its players and its game, for the list of known tables.
void note_company(household::KnownTable& table, const referee::Company& company);

}  // namespace pyramides::remote
