#pragma once

#include "remote/stand_in.hpp"

namespace pyramides::remote {

ramses::State stand_in(const ramses::Options& options, const std::vector<ramses::View>& views);
void furnish(ramses::State& state, const ramses::Action& action,
             std::span<const ramses::Event> events, const std::vector<Seat>& own_seats);
bool is_foreseen(std::span<const ramses::Event> history, std::span<const ramses::Event> events);

}  // namespace pyramides::remote
