#include "room/gate.hpp"

namespace pyramides::room {
namespace {

constexpr Allowance::Rate wrong_code_rate{10, 5};

}  // namespace

void Gate::add_socket(const std::string& address) {
  if (++usage_[address].sockets > limits_.sockets())
    throw Refusal{Reason::Full, "this address has too many sockets"};
}

void Gate::add_room(const std::string& address, Time now) {
  Usage& usage = usage_[address];
  usage.last_seen = now;
  if (usage.rooms >= limits_.rooms())
    throw Refusal{Reason::Full, "this address has too many tables"};
  const double opens = limits_.opens_per_minute;
  if (!usage.opens.take({opens, opens}, now))
    throw Refusal{Reason::TooFast, "this address has opened too many tables in a minute"};
  ++usage.rooms;
}

void Gate::knock(const std::string& address, Time now) {
  Usage& usage = usage_[address];
  usage.last_seen = now;
  if (usage.wrong_codes.left(wrong_code_rate, now) < 1)
    throw Refusal{Reason::TooFast, "this address has tried too many wrong codes"};
  const double knocks = limits_.knocks_per_minute();
  if (!usage.knocks.take({knocks, knocks}, now))
    throw Refusal{Reason::TooFast, "this address has knocked too often in a minute"};
}

void Gate::note_wrong_code(const std::string& address, Time now) {
  usage_[address].wrong_codes.take(wrong_code_rate, now);
}

void Gate::sweep(Time now) {
  std::erase_if(usage_, [now](const auto& entry) {
    const Usage& usage = entry.second;
    return usage.sockets == 0 && usage.rooms == 0 && now - usage.last_seen > 5 * minute;
  });
}

}  // namespace pyramides::room
