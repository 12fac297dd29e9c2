#pragma once

#include "remote/stand_in.hpp"

namespace pyramides::remote {

pyramidsis::State stand_in(const pyramidsis::Options& options,
                           const std::vector<pyramidsis::View>& views);
void furnish(pyramidsis::State& state, const pyramidsis::Action& action,
             std::span<const pyramidsis::Event> events, const std::vector<Seat>& own_seats);
bool is_foreseen(std::span<const pyramidsis::Event> history,
                 std::span<const pyramidsis::Event> events);

}  // namespace pyramides::remote
