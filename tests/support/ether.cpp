#include "support/ether.hpp"

#include "ai/bots.hpp"
#include "text/fingerprint.hpp"

namespace pyramides::testing {
namespace {

const remote::Address home_address{false, "192.168.1.20"};

class Hosting : public remote::HomeServer {
 public:
  explicit Hosting(Ether::RoutePtr route) : route_{std::move(route)} { ++route_->servers_running; }
  ~Hosting() override { --route_->servers_running; }
  [[nodiscard]] Status status() const override { return {home_address, home_address, true}; }

 private:
  Ether::RoutePtr route_;
};

}  // namespace

struct Ether::Pipe {
  room::Socket id = 0;
  RoutePtr route;
  std::deque<Parcel> up;
  std::deque<Parcel> down;
  remote::Socket::News news;
  bool is_connected = false;
  /// The server has let go of it.
  bool is_over = false;
};

class Ether::End : public remote::Socket {
 public:
  End(Ether& ether, std::shared_ptr<Pipe> pipe) : ether_{ether}, pipe_{std::move(pipe)} {}
  ~End() override {
    pipe_->down.clear();
    pipe_->up.emplace_back();
  }

  void send(const std::string& text) override {
    pipe_->route->sent.push_back(text);
    if (!pipe_->news.end) ether_.put(*pipe_, pipe_->up, text);
  }
  News receive() override { return {std::exchange(pipe_->news.messages, {}), pipe_->news.end}; }

 private:
  Ether& ether_;
  std::shared_ptr<Pipe> pipe_;
};

Ether::Ether(Seed seed, room::Limits limits)
    : entropy{[this] { return secrets_.next(); }},
      chance_{seed, 1},
      secrets_{seed, 2},
      limits_{limits} {
  restart();
}

Ether::~Ether() = default;

remote::Ports Ether::ports(const RoutePtr& route, bool is_a_desktop) {
  remote::Ports ports{[this, route](const remote::Address& /*server*/) {
    ++route->sockets_opened;
    ++last_socket_;
    return std::make_unique<End>(
        *this, pipes_[last_socket_] = std::make_shared<Pipe>(Pipe{last_socket_, route}));
  }};
  if (is_a_desktop) {
    ports.start_server = [route] { return std::make_unique<Hosting>(route); };
  } else {
    ports.page_server = home_address;
  }
  return ports;
}

void Ether::restart() {
  for (auto& [id, pipe] : std::exchange(pipes_, {})) pipe->news.end = remote::Socket::End::Cut;
  thinking_.clear();
  hall_ = std::make_unique<room::Hall>(
      room::World{[this] { return entropy(); },
                  [](const std::string& token) { return text::fingerprint(token); }, ai::bots()},
      limits_);
  for (const auto& [id, stored] : disk) {
    std::string steps;
    for (auto step = stored.steps.lower_bound(stored.first_revision); step != stored.steps.end();
         ++step)
      steps += step->second + '\n';
    hall_->load({id, stored.heading, steps, stored.time});
  }
}

void Ether::cut(const RoutePtr& route, double seconds) {
  for (auto& [id, pipe] : pipes_) {
    if (pipe->route != route) continue;
    pipe->news.end = remote::Socket::End::Cut;
    pipe->down.clear();
    pipe->up = {{now_ + seconds}};
  }
}

void Ether::put(Pipe& pipe, std::deque<Parcel>& queue, const std::string& text) {
  const auto happens = [this](int thousandths) {
    return thousandths > 0 && chance_.below(1000) < thousandths;
  };
  if (happens(faults.cuts)) return cut(pipe.route, chance_.below(20));
  if (happens(faults.losses) || (pipe.route->loses && pipe.route->loses(text))) return;
  queue.push_back({now_ + faults.longest_delay * chance_.below(1000) / 1000, text});
  if (happens(faults.repeats)) queue.push_back(queue.back());
}

void Ether::carry(Pipe& pipe) {
  if (pipe.route->is_stalled) return;
  if (!std::exchange(pipe.is_connected, true)) hall_->connect(pipe.id, pipe.route->address);
  for (; !pipe.is_over && !pipe.up.empty() && pipe.up.front().due <= now_; pipe.up.pop_front()) {
    pipe.is_over = !pipe.up.front().text;
    pipe.is_over ? hall_->disconnect(pipe.id) : hall_->receive(pipe.id, *pipe.up.front().text);
  }
  for (; !pipe.down.empty() && pipe.down.front().due <= now_; pipe.down.pop_front()) {
    const auto& text = pipe.down.front().text;
    if (text && !pipe.news.end) {
      pipe.news.messages.push_back(*text);
      pipe.route->heard.push_back(*text);
    }
    if (text) continue;
    pipe.news.end = remote::Socket::End::Cut;
    if (!std::exchange(pipe.is_over, true)) hall_->disconnect(pipe.id);
  }
  if (pipe.down.empty() && !pipe.is_over) hall_->note_drained(pipe.id);
}

/// True if anything has come of it.
bool Ether::round() {
  for (auto& [id, pipe] : pipes_) carry(*pipe);
  std::erase_if(pipes_, [](const auto& entry) { return entry.second->is_over; });
  for (const room::Thinking& thought :
       holds_thinking ? std::vector<room::Thinking>{} : std::exchange(thinking_, {})) {
    std::optional<std::string> action;
    while (!thought.ticket.expired() && !(action = thought.slice())) {
    }
    if (action) hall_->take_advice(thought, *action);
  }

  const std::vector<room::Write>& writes = hall_->writes();
  for (const room::Write& write : disk_is_full ? std::vector<room::Write>{} : writes) {
    StoredRoom& stored = disk[write.room];
    stored.time = write.time;
    if (write.kind == room::Write::Kind::Step) stored.steps[write.revision] = write.text;
    if (write.kind == room::Write::Kind::Heading)
      std::tie(stored.heading, stored.first_revision) = std::tie(write.text, write.revision);
    if (write.kind == room::Write::Kind::Deletion) disk.erase(write.room);
  }
  if (!writes.empty() && std::exchange(dies_after_next_write, false)) {
    restart();
    return true;
  }
  auto [letters, thinking] =
      hall_->settle(disk_is_full && !writes.empty() ? std::optional<std::string>{"the disk is full"}
                                                    : std::nullopt);
  for (const room::Letter& letter : letters) {
    const auto found = pipes_.find(letter.to);
    if (found == pipes_.end()) continue;
    put(*found->second, found->second->down, letter.text);
    if (letter.is_last) found->second->down.emplace_back();
  }
  thinking_.insert(thinking_.end(), thinking.begin(), thinking.end());
  return !letters.empty() || hall_->has_work();
}

void Ether::step(double seconds) {
  now_ += seconds;
  do {
    hall_->set_time(static_cast<room::Time>(now_ * 1000));
  } while (round());
}

bool Ether::is_quiet(const RoutePtr& route) const {
  return (thinking_.empty() || holds_thinking) &&
         std::all_of(pipes_.begin(), pipes_.end(), [&route](const auto& entry) {
           const Pipe& pipe = *entry.second;
           return pipe.route != route || route->is_stalled ||
                  (pipe.up.empty() && pipe.down.empty() && pipe.news.messages.empty());
         });
}

}  // namespace pyramides::testing
