#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "household/address.hpp"

/// A device's side of play on several devices. It has no clock and no I/O but these ports.
namespace pyramides::remote {

using household::Address;

/// A WebSocket. It never blocks, and wakes the program when it has news.
class Socket {
 public:
  enum class End : std::uint8_t { Cut, Certificate };
  struct News {
    std::vector<std::string> messages;
    std::optional<End> end;
  };
  /// It ends rather than hold more than this unread, or take a longer message.
  static constexpr std::size_t longest_backlog = std::size_t{16} << 20U;
  static constexpr std::size_t longest_message = std::size_t{1} << 20U;

  virtual ~Socket() = default;
  /// Before it is open, the message waits.
  virtual void send(const std::string& text) = 0;
  virtual News receive() = 0;
};

/// The server of this computer. It runs as long as this does.
class HomeServer {
 public:
  struct Status {
    /// For this device, and for the others. Nothing until it listens.
    std::optional<Address> own;
    Address shared;
    bool has_site = false;
    bool has_ended = false;
  };

  virtual ~HomeServer() = default;
  [[nodiscard]] virtual Status status() const = 0;
};

struct Ports {
  /// To the socket of the server whose site is there.
  std::function<std::unique_ptr<Socket>(const Address&)> connect;
  /// A desktop has this one, and a page the next.
  std::function<std::unique_ptr<HomeServer>()> start_server;
  std::optional<Address> page_server;
};

}  // namespace pyramides::remote
