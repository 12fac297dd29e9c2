#include "server/service.hpp"

#include <qrcodegen/qrcodegen.hpp>

#include <cmath>
#include "ai/bots.hpp"
#include "server/database.hpp"
#include "server/system.hpp"
#include "server/thinker.hpp"

namespace pyramides::server {
namespace {

using std::chrono::milliseconds;
using std::chrono::steady_clock;

room::Time time_now() {
  const auto since_1970 = std::chrono::system_clock::now().time_since_epoch();
  return std::chrono::duration_cast<milliseconds>(since_1970).count();
}

/// Two rows to a line, dark on light whatever the terminal's colours.
void print_qr_code(const std::string& text, std::ostream& output) {
  constexpr int margin = 2;
  constexpr std::array halves{" ", "▀", "▄", "█"};
  const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::LOW);
  for (int y = -margin; y < code.getSize() + margin; y += 2) {
    output << "\033[30;107m";
    for (int x = -margin; x < code.getSize() + margin; ++x)
      output << halves.at((code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0));
    output << "\033[0m\n";
  }
}

/// The game reads the second line, which has the address that is most likely a home's.
void announce(const Options& options, int port, std::ostream& output) {
  const auto url = [port](const std::string& host) {
    const bool is_v6 = host.find(':') != std::string::npos;
    return "http://" + (is_v6 ? "[" + host + "]" : host) + ":" + std::to_string(port) + "/";
  };
  const std::string& host = options.listening.host;
  std::vector<std::string> hosts =
      host == "0.0.0.0" || host == "::" ? own_addresses() : std::vector{host};
  std::stable_partition(hosts.begin(), hosts.end(),
                        [](const auto& one) { return one.starts_with("192.168."); });
  if (hosts.empty()) hosts = {"127.0.0.1"};
  output << "Listening on " << url(host) << '\n';
  for (const std::string& one : hosts) output << "Open " << url(one) << '\n';
  if (options.prints_qr_code) print_qr_code(url(hosts.front()), output);
  output.flush();
}

class Service {
 public:
  Service(const Options& options, std::ostream& errors)
      : errors_{errors},
        site_{options.site ? Site{*options.site} : Site{}},
        hall_{{system_entropy, sha256, ai::bots()}, options.limits},
        database_{options.data},
        network_{std::make_shared<Network>(options.listening, options.limits, site_, hall_)} {
    for (room::Stored& stored : database_.load()) {
      try {
        hall_.load(std::move(stored));
      } catch (const std::invalid_argument& error) {
        errors << "pyramides-server: a table is damaged, and left as it is: " << error.what()
               << '\n';
      }
    }
  }

  [[nodiscard]] int port() const { return network_->port(); }

  void stop_with_input() {
    std::thread{[network = std::weak_ptr{network_}] {
      await_end_of_input();
      if (const auto running = network.lock()) running->stop();
    }}.detach();
  }

  void run() {
    while (!network_->is_stopped()) {
      hall_.set_time(time_now());
      if (!hall_.has_work()) network_->wait(milliseconds{1000});
      std::this_thread::sleep_until(next_round_);
      const auto start = steady_clock::now();
      hall_.set_time(time_now());
      network_->poll();
      end_round(start);
    }
  }

 private:
  /// A flush costs as much for one move as for a hundred, so a busy server lets about sixteen
  /// gather. A lone table waits the least, which keeps even a program under the limit of messages.
  void gather_after(int writes, steady_clock::time_point start) {
    const double gathered_for =
        std::chrono::duration<double, std::milli>{start - last_round_}.count();
    const double wanted = std::min(2.0 * writes, 16 * gathered_for / writes);
    next_round_ = start + milliseconds{std::lround(std::clamp(wanted, 5.0, 16.0))};
    last_round_ = start;
  }

  void end_round(steady_clock::time_point start) {
    const std::vector<room::Write>& writes = hall_.writes();
    if (!writes.empty()) gather_after(count_of(writes), start);
    const std::optional<std::string> failure = database_.store(writes);
    if (!writes.empty() && std::exchange(has_failed_, failure.has_value()) != failure.has_value()) {
      errors_ << "pyramides-server: "
              << (failure ? "moves are refused, as they cannot be stored: " + *failure
                          : "moves are stored again")
              << std::endl;
    }
    room::Hall::Outcome outcome = hall_.settle(failure);
    for (room::Letter& letter : outcome.letters) network_->send(std::move(letter));
    for (room::Thinking& thinking : outcome.thinking) thinker_.add(std::move(thinking));
  }

  std::ostream& errors_;
  Site site_;
  room::Hall hall_;
  /// Before the network, so that a server that waits for its lock finds the port free too.
  Database database_;
  std::shared_ptr<Network> network_;
  Thinker thinker_{[this](room::Thinking thinking, std::string action) {
    network_->post([this, thinking = std::move(thinking), action = std::move(action)] {
      hall_.take_advice(thinking, action);
    });
  }};
  steady_clock::time_point last_round_;
  steady_clock::time_point next_round_;
  bool has_failed_ = false;
};

}  // namespace

void serve(const Options& options, std::ostream& output, std::ostream& errors) {
  prepare_process();
  Service service{options, errors};
  announce(options, service.port(), output);
  if (options.stops_with_input) service.stop_with_input();
  service.run();
}

}  // namespace pyramides::server
