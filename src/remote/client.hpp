#pragma once

#include <map>
#include <memory>

#include "remote/session.hpp"

namespace pyramides::remote {

/// This device's one visit at a time, and its glances at the tables that it knows.
class Client : public household::Online {
 public:
  /// The outings must outlive it.
  Client(Ports ports, household::Outings& outings) : ports_{std::move(ports)}, outings_{outings} {}
  ~Client() override;
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;

  /// Before the scenes' step. Times are in seconds.
  void step(double now);
  /// After it. Gives the time of the next step, if no socket has news before then.
  std::optional<double> finish_step(double now);

  [[nodiscard]] bool starts_own_server() const override { return ports_.start_server != nullptr; }
  household::VisitPtr open(const std::optional<Address>& server, const referee::Choice& choice,
                           const std::vector<std::optional<Player>>& seats) override;
  household::VisitPtr join(const std::optional<Address>& server, const std::string& code,
                           const std::vector<Player>& players) override;
  household::VisitPtr resume(const household::KnownTable& table) override;
  void hang_up() override;
  [[nodiscard]] household::VisitPtr visit() const override { return session_; }
  void look_in() override { is_looking_ = true; }
  [[nodiscard]] bool awaits_us(const household::KnownTable& table) const override;
  bool take_change() override { return std::exchange(has_changed_, false); }

 private:
  struct Glance {
    std::unique_ptr<Socket> socket;
    double next_at = 0;
    bool awaits_us = false;
  };

  household::VisitPtr begin(household::KnownTable table, wire::Request greeting);
  std::optional<double> glance(double now);
  /// False if the table is no more.
  bool hear(Glance& glance, household::KnownTable& table);

  Ports ports_;
  household::Outings& outings_;
  std::shared_ptr<Session> session_;
  /// A visit that is still telling its server that it has gone.
  std::shared_ptr<Session> leaving_;
  /// By token.
  std::map<std::string, Glance> glances_;
  bool is_looking_ = false;
  bool has_changed_ = false;
};

}  // namespace pyramides::remote
