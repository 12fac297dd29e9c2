#pragma once

#include <deque>

#include "format/json.hpp"
#include "support/ether.hpp"

namespace pyramides::testing {

using format::Json;

/// A bare socket to an ether's hall, which speaks the contract's JSON itself.
class Device {
 public:
  explicit Device(Ether& ether, const std::string& address = "192.0.2.1") : ether_{ether} {
    route->address = address;
    connect();
  }

  void connect() {
    listen();
    socket_ = ether_.ports(route).connect({});
  }
  void hang_up() {
    socket_.reset();
    ether_.step(0);
  }

  void post(const Json& message) { socket_->send(message.dump()); }
  /// Gives the reason if it is refused, or else nothing.
  std::string send_text(const std::string& text) {
    socket_->send(text);
    ether_.step(0);
    const std::vector<Json> refusals = take("refused");
    return refusals.empty() ? "" : refusals.back()["reason"].get<std::string>();
  }
  std::string send(const Json& message) { return send_text(message.dump()); }

  /// The messages of that type that have not been taken yet.
  std::vector<Json> take(const std::string& type) {
    listen();
    std::vector<Json> found;
    std::erase_if(unread_, [&](const Json& message) {
      if (message["type"] == type) found.push_back(message);
      return message["type"] == type;
    });
    return found;
  }
  /// The latest of that type, taken or not. Null if none has come.
  Json last(const std::string& type) {
    listen();
    return latest_[type];
  }
  bool is_closed() {
    listen();
    return is_closed_;
  }

  std::string open(const Json& options, const Json& seats) {
    return send({{"type", "open"}, {"protocol", 1}, {"options", options}, {"seats", seats}});
  }
  std::string knock(const Json& code, const Json& players = Json::array({Json::object()})) {
    return send({{"type", "join"}, {"protocol", 1}, {"code", code}, {"players", players}});
  }
  std::string join(Device& host, const Json& players = Json::array({Json::object()})) {
    knock(host.last("welcome")["code"], players);
    return host.send({{"type", "admit"}, {"id", host.last("knock")["id"]}});
  }
  std::string resume(const Json& token, int since) {
    return send({{"type", "resume"}, {"protocol", 1}, {"token", token}, {"since", since}});
  }
  std::string play(const Json& action) {
    return send({{"type", "play"},
                 {"revision", last("update")["revision"]},
                 {"actions", Json::array({action})}});
  }
  std::string undo() { return send({{"type", "undo"}, {"revision", last("update")["revision"]}}); }
  std::string start() { return send({{"type", "start"}}); }

  Ether::RoutePtr route = std::make_shared<Ether::Route>();

 private:
  void listen() {
    if (!socket_) return;
    const remote::Socket::News news = socket_->receive();
    is_closed_ = news.end.has_value();
    for (const std::string& text : news.messages) {
      unread_.push_back(Json::parse(text));
      latest_[unread_.back()["type"].get<std::string>()] = unread_.back();
    }
  }

  Ether& ether_;
  std::unique_ptr<remote::Socket> socket_;
  std::deque<Json> unread_;
  std::map<std::string, Json> latest_;
  bool is_closed_ = false;
};

inline const Json me_and_another = Json::array({Json::object(), nullptr});

/// A game for two that has just been dealt.
struct Pair {
  explicit Pair(const Json& options, Seed seed = 1) : ether{seed} {
    host.open(options, me_and_another);
    guest.join(host);
    host.start();
  }

  Device& mover() { return host.last("update")["legal"].empty() ? guest : host; }
  void play_to_the_end() {
    for (Rng dice{1}; !host.last("update").contains("record"); ether.step(0.01))
      mover().play(dice.pick(mover().last("update")["legal"]));
  }

  Ether ether;
  Device host{ether};
  Device guest{ether};
};

}  // namespace pyramides::testing
