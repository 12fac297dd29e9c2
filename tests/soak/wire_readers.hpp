#pragma once

#include "soak/readers.hpp"

namespace pyramides::testing {

/// A whole hall. Each line is a message after the number of its socket, or a sign for a mishap.
Reader server_reader();
/// A whole client with its links. Each line is a message from its server.
Reader device_reader();

}  // namespace pyramides::testing
