#pragma once

#include "app/host.hpp"

namespace pyramides::web {

/// The page as the program's host. It has filled the two folders before the program starts.
app::Host page_host();

}  // namespace pyramides::web
