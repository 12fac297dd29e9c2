#include "server/network.hpp"

#include <atomic>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>

#include "rules/notation.hpp"
#include "server/beast_visitor.hpp"

namespace pyramides::server {

struct Network::Parts {
  Parts(const Listening& listening, room::Limits its_limits, const Site& site, room::Hall& hall)
      : board{site, hall, listening.is_behind_proxy}, limits{its_limits} {}

  void accept() {
    acceptor.async_accept([this](error_code error, TcpSocket socket) {
      if (!error) {
        welcome(std::move(socket));
        return accept();
      }
      // There is no descriptor left, until somebody leaves.
      pause.expires_after(std::chrono::milliseconds{100});
      pause.async_wait([this](error_code) { accept(); });
    });
  }

  void welcome(TcpSocket socket) {
    error_code error;
    std::string address = key_of(socket.remote_endpoint(error).address());
    // The hall refuses a socket too many in words. This is for those who stay on, or never ask.
    const auto known = board.connections.find(address);
    const bool is_a_crowd =
        known != board.connections.end() && known->second >= 2 * limits.sockets();
    if (error || (is_a_crowd && !board.is_behind_proxy)) return;
    socket.set_option(tcp::no_delay{true}, error);
    std::make_shared<Visitor>(board, std::move(socket), std::move(address))->read();
  }

  /// First, since the connections that end with the context still use it.
  Switchboard board;
  room::Limits limits;
  asio::io_context context{1};
  asio::basic_socket_acceptor<tcp, Executor> acceptor{context};
  asio::steady_timer pause{context};
  asio::signal_set signals{context, SIGINT, SIGTERM};
  std::atomic<bool> is_stopped = false;
};

Network::Network(const Listening& listening, room::Limits limits, const Site& site,
                 room::Hall& hall)
    : parts_{std::make_unique<Parts>(listening, limits, site, hall)} {
  error_code error;
  const auto address =
      asio::ip::make_address(listening.host == "localhost" ? "127.0.0.1" : listening.host, error);
  if (error)
    throw std::invalid_argument{"--host: " + notation::quoted(listening.host) +
                                " is not an IP address"};
  tcp::endpoint place{address, static_cast<std::uint16_t>(listening.port)};
  auto& acceptor = parts_->acceptor;
  acceptor.open(place.protocol(), error);
#ifndef _WIN32
  // On Windows this would share a port that is in use.
  if (!error) acceptor.set_option(tcp::acceptor::reuse_address{true}, error);
#endif
  if (!error) acceptor.bind(place, error);
  for (int spare = 0; error == asio::error::address_in_use && spare < listening.spare_ports;
       ++spare) {
    place.port(place.port() + 1);
    acceptor.bind(place, error);
  }
  if (!error) acceptor.listen(tcp::acceptor::max_listen_connections, error);
  if (error) {
    throw std::runtime_error{"cannot listen on " + listening.host + ", port " +
                             std::to_string(listening.port) + ": " + error.message()};
  }
  parts_->accept();
  parts_->signals.async_wait([this](error_code, int) { stop(); });
}

Network::~Network() = default;

int Network::port() const { return parts_->acceptor.local_endpoint().port(); }

void Network::wait(std::chrono::milliseconds at_most) { parts_->context.run_one_for(at_most); }

void Network::poll() {
  // However much is sent, the round ends, and the moves that it holds are answered.
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds{15};
  while (parts_->context.poll_one() > 0 && std::chrono::steady_clock::now() < deadline) {
  }
}

void Network::send(room::Letter letter) {
  const auto found = parts_->board.wires.find(letter.to);
  if (found != parts_->board.wires.end()) found->second->send(std::move(letter));
}

void Network::post(std::function<void()> work) { asio::post(parts_->context, std::move(work)); }

void Network::stop() {
  parts_->is_stopped = true;
  post([] {});
}

bool Network::is_stopped() const { return parts_->is_stopped; }

}  // namespace pyramides::server
