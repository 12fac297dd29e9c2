#pragma once

#include <memory>
#include <optional>

#include "remote/ports.hpp"
#include "wire/requests.hpp"

namespace pyramides::remote {

/// A way to one server, over one socket after another. It notices a socket that has gone silent,
/// and spaces its tries. Times are in seconds.
class Dialler {
 public:
  struct News {
    /// A new socket waits for its first message.
    bool is_new = false;
    std::vector<std::string> messages;
    /// After those messages.
    std::optional<Socket::End> end;
  };

  /// Without an address, it leads to the device's own server. The ports must outlive it.
  Dialler(const Ports& ports, std::optional<Address> server);

  News step(double now);
  /// When it next wants a step, if no socket has news before then.
  [[nodiscard]] double next_step() const;
  /// It is lost if there is no socket.
  void send(const wire::Request& request);
  /// Ends this socket. The next follows soon.
  void redial();
  /// The server has taken this device in, so the next try need not wait long.
  void note_success() { failures_ = 0; }

  [[nodiscard]] const Address& shared_address() const { return status_.shared; }
  [[nodiscard]] bool has_site() const { return status_.has_site; }
  /// The server of this computer does not start.
  [[nodiscard]] bool cannot_host() const { return cannot_host_; }

 private:
  void tend_home_server();

  const Ports& ports_;
  bool is_hosting_;
  std::unique_ptr<HomeServer> home_server_;
  HomeServer::Status status_;
  bool cannot_host_ = false;
  std::unique_ptr<Socket> socket_;
  double now_ = 0;
  double dials_at_ = 0;
  double heard_at_ = 0;
  /// When the socket is given up, unless something is heard.
  std::optional<double> deadline_;
  int failures_ = 0;
};

}  // namespace pyramides::remote
