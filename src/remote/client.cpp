#include "remote/client.hpp"

namespace pyramides::remote {

using household::KnownTable;
using household::Trouble;
using household::VisitPtr;

Client::~Client() {
  for (const auto& session : {session_, leaving_}) {
    if (session) session->end(Trouble::Closed);
  }
}

void Client::step(double now) {
  if (leaving_) leaving_->step(now);
  if (session_ && session_->step(now)) has_changed_ = true;
}

std::optional<double> Client::finish_step(double now) {
  const bool was_changed = has_changed_;
  step(now);
  std::optional<double> next = glance(now);
  for (const auto& session : {session_, leaving_}) {
    if (const auto wanted = session ? session->next_step() : std::nullopt)
      next = std::min(*wanted, next.value_or(*wanted));
  }
  return has_changed_ && !was_changed ? now : next;
}

VisitPtr Client::open(const std::optional<Address>& server, const referee::Choice& choice,
                      const std::vector<std::optional<Player>>& seats) {
  return begin({server}, wire::Open{choice, seats});
}

VisitPtr Client::join(const std::optional<Address>& server, const std::string& code,
                      const std::vector<Player>& players) {
  return begin({server, code}, wire::Join{code, players});
}

VisitPtr Client::resume(const KnownTable& table) { return begin(table, wire::Ping{}); }

VisitPtr Client::begin(KnownTable table, wire::Request greeting) {
  hang_up();
  // Two servers of this computer cannot share its tables.
  if (leaving_ && !table.server && starts_own_server()) leaving_->end(Trouble::Closed);
  glances_.erase(table.token);
  session_ = std::make_shared<Session>(ports_, outings_, std::move(table), std::move(greeting));
  return session_;
}

void Client::hang_up() {
  const std::shared_ptr<Session> session = std::exchange(session_, nullptr);
  if (!session) return;
  const auto ended = session->is_leaving() ? std::exchange(leaving_, session) : session;
  if (ended) ended->end(Trouble::Closed);
}

bool Client::awaits_us(const KnownTable& table) const {
  const auto found = glances_.find(table.token);
  return found != glances_.end() && found->second.awaits_us;
}

/// The server of this computer is not started for a mere glance.
std::optional<double> Client::glance(double now) {
  constexpr double seconds_between_glances = 20;
  if (!std::exchange(is_looking_, false)) {
    for (auto& [token, one] : glances_) one = {.awaits_us = one.awaits_us};
    return std::nullopt;
  }
  std::optional<double> next;
  std::vector<std::string> gone;
  for (KnownTable& table : outings_.tables) {
    const auto server = table.server ? table.server : ports_.page_server;
    if (!server) continue;
    Glance& one = glances_[table.token];
    if (one.socket && !hear(one, table)) gone.push_back(table.token);
    if (now >= one.next_at) {
      one.socket = ports_.connect(*server);
      one.socket->send(write_request(wire::Resume{table.token, 0, true}));
      one.next_at = now + seconds_between_glances;
    }
    next = std::min(one.next_at, next.value_or(one.next_at));
  }
  std::erase_if(outings_.tables,
                [&gone](const KnownTable& table) { return contains(gone, table.token); });
  return next;
}

bool Client::hear(Glance& glance, KnownTable& table) {
  const Socket::News news = glance.socket->receive();
  if (news.messages.empty() && !news.end) return true;
  glance.socket.reset();
  const auto before = std::pair{std::exchange(glance.awaits_us, false), table};
  bool is_there = true;
  try {
    const wire::Reply reply =
        news.messages.empty() ? wire::Pong{} : wire::read_reply(news.messages.front());
    if (const auto* company = std::get_if<referee::Company>(&reply)) {
      note_company(table, *company);
      glance.awaits_us = company->turn && contains(company->own_seats(), *company->turn);
    }
    const auto* refused = std::get_if<wire::Refused>(&reply);
    is_there = refused == nullptr || refused->reason != wire::Reason::NoSuchTable;
  } catch (const std::invalid_argument&) {
    // A visit will say what is wrong with that server.
  }
  has_changed_ = has_changed_ || !is_there || before != std::pair{glance.awaits_us, table};
  return is_there;
}

}  // namespace pyramides::remote
