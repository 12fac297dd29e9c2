#include "remote/dialler.hpp"

#include <cmath>

namespace pyramides::remote {
namespace {

constexpr double patience_to_connect = 10;
constexpr double silence_before_a_ping = 5;
constexpr double patience_for_a_pong = 5;
constexpr double shortest_wait = 0.2;
constexpr double longest_wait = 4;
constexpr double home_server_poll = 0.02;

}  // namespace

Dialler::Dialler(const Ports& ports, std::optional<Address> server)
    : ports_{ports}, is_hosting_{!server && ports.start_server} {
  if (!server) server = ports.page_server;
  if (!is_hosting_) status_ = {server, server.value_or(Address{}), true};
}

/// One that has run is started again if it ends.
void Dialler::tend_home_server() {
  if (home_server_ && status_.has_ended && status_.own) home_server_.reset();
  if (!home_server_) home_server_ = ports_.start_server();
  const Address last_shared = status_.shared;
  status_ = home_server_->status();
  if (!status_.own) status_.shared = last_shared;
  cannot_host_ = status_.has_ended && !status_.own;
}

Dialler::News Dialler::step(double now) {
  now_ = now;
  if (!socket_) {
    if (now < dials_at_) return {};
    if (is_hosting_) tend_home_server();
    if (is_hosting_ && (!status_.own || status_.has_ended)) {
      dials_at_ = now + home_server_poll;
      return {};
    }
    if (!status_.own) return {.end = Socket::End::Cut};
    socket_ = ports_.connect(*status_.own);
    heard_at_ = now;
    deadline_ = now + patience_to_connect;
    return {.is_new = true};
  }

  auto [messages, end] = socket_->receive();
  if (!messages.empty()) {
    heard_at_ = now;
    deadline_.reset();
  }
  if (!end && deadline_ && now >= *deadline_) end = Socket::End::Cut;
  if (end) {
    redial();
  } else if (!deadline_ && now >= heard_at_ + silence_before_a_ping) {
    send(wire::Ping{});
    deadline_ = now + patience_for_a_pong;
  }
  return {false, std::move(messages), end};
}

double Dialler::next_step() const {
  return socket_ ? deadline_.value_or(heard_at_ + silence_before_a_ping) : dials_at_;
}

void Dialler::send(const wire::Request& request) {
  if (socket_) socket_->send(write_request(request));
}

void Dialler::redial() {
  if (!std::exchange(socket_, nullptr)) return;
  dials_at_ = now_ + std::min(longest_wait, std::ldexp(shortest_wait, failures_));
  failures_ = std::min(failures_ + 1, 16);
}

}  // namespace pyramides::remote
