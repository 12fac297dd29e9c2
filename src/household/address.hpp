#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace pyramides::household {

inline constexpr int usual_port = 8047;

/// Where a table's server is.
struct Address {
  bool is_secure = false;
  /// An IPv6 address has its brackets.
  std::string host;
  int port = usual_port;
  /// With a slash at each end.
  std::string path = "/";

  /// Of its site: "https://example.org/".
  [[nodiscard]] std::string url() const;
  /// The same, as a person would type it.
  [[nodiscard]] std::string short_form() const;

  bool operator==(const Address&) const = default;
};

/// A link, or either half of one.
struct Invitation {
  std::optional<Address> server;
  /// Empty if it has none.
  std::string code;
};

/// Reads what people type or paste: "123 456", "192.168.1.20", "example.org/123456", or a whole
/// message with a link in it. Nothing if it is none of these.
std::optional<Invitation> read_invitation(std::string_view text);

}  // namespace pyramides::household
