#pragma once

#include <string>

#include "desktop/mailbox.hpp"

namespace pyramides::desktop {

/// Folders are UTF-8, with their final slash.
struct Whereabouts {
  std::string program_folder;
  std::string assets;
  std::string user_folder;
  /// For the server. Without it, every interface, on the usual port or one of the next.
  std::optional<remote::Address> listen;
};

/// Nothing is loaded or started until a port is used.
remote::Ports ports(const Whereabouts& where, const Wake& wake);

}  // namespace pyramides::desktop
