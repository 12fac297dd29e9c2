#pragma once

#include "remote/stand_in.hpp"

namespace pyramides::remote {

grand::State stand_in(const grand::Options& options, const std::vector<grand::View>& views);
void furnish(grand::State& state, const grand::Action& action, std::span<const grand::Event> events,
             const std::vector<Seat>& own_seats);
bool is_foreseen(std::span<const grand::Event> history, std::span<const grand::Event> events);

}  // namespace pyramides::remote
