#pragma once

#include "format/json.hpp"
#include "household/outings.hpp"

/// online.json: the shared tables at which this device has a place.
namespace pyramides::storage {

/// Throws std::invalid_argument, naming the cause.
household::Outings read_outings(const format::Json& document);
format::Json encode(const household::Outings& outings);

}  // namespace pyramides::storage
