#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <memory>
#include <unordered_map>

#include "server/network.hpp"

/// What the parts of network.cpp share. Beast is slow to compile, so that file alone includes them.
namespace pyramides::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
using asio::ip::tcp;
using beast::error_code;

/// The context's own executor spares each operation a virtual call and an allocation.
using Executor = asio::io_context::executor_type;
using TcpSocket = asio::basic_stream_socket<tcp, Executor>;
using HttpRequest = http::request<http::empty_body>;

class Wire;

struct Switchboard {
  const Site& site;
  room::Hall& hall;
  bool is_behind_proxy;
  room::Socket last_socket = 0;
  /// Each leaves as it ends.
  std::unordered_map<room::Socket, Wire*> wires;
  /// What all the wires have yet to write.
  std::size_t queued_bytes = 0;
  /// Of every kind, by address.
  std::unordered_map<std::string, int> connections;
};

/// Counts a connection against its address, for as long as it lives.
class Tally {
 public:
  Tally(Switchboard& board, std::string address) : board_{board}, address_{std::move(address)} {
    ++board_.connections[address_];
  }
  Tally(const Tally&) = delete;
  Tally& operator=(const Tally&) = delete;
  ~Tally() {
    if (--board_.connections[address_] == 0) board_.connections.erase(address_);
  }

  [[nodiscard]] const std::string& address() const { return address_; }

 private:
  Switchboard& board_;
  std::string address_;
};

/// Limits count an IPv6 network as one address, since one home has a whole /64.
inline std::string key_of(const asio::ip::address& address) {
  if (address.is_v4()) return address.to_string();
  if (address.to_v6().is_v4_mapped())
    return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6{bytes}.to_string();
}

}  // namespace pyramides::server
