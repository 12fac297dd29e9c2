#include "household/address.hpp"

#include <algorithm>

#include "referee/company.hpp"
#include "text/unicode.hpp"

namespace pyramides::household {
namespace {

constexpr std::size_t longest_link = 200;
constexpr std::string_view digits = "0123456789";
constexpr std::string_view host_signs = "abcdefghijklmnopqrstuvwxyz0123456789.-";

int port_of_scheme(bool is_secure) { return is_secure ? 443 : 80; }

bool is_made_of(std::string_view text, std::string_view signs) {
  return !text.empty() && text.find_first_not_of(signs) == std::string_view::npos;
}

/// Cuts `rest` at the first of those signs, and gives what came before.
std::string_view take_until(std::string_view& rest, std::string_view signs) {
  const std::string_view taken = rest.substr(0, rest.find_first_of(signs));
  rest.remove_prefix(taken.size());
  return taken;
}

/// People group the digits with spaces of any kind, dots or dashes.
std::string as_code(std::string_view text) {
  std::string code;
  for (const char32_t letter : text::letters_of(std::string{text})) {
    if (std::u32string_view{U" \u00a0\u202f.-"}.find(letter) != std::u32string_view::npos) continue;
    code += letter < 0x80 ? static_cast<char>(letter) : '?';
  }
  return referee::is_code(code) && copies_in(text, '.') < 3 ? code : "";
}

/// Without a scheme, a name is on the internet, and a number or a port at home.
std::optional<Address> read_server(const std::string& scheme, std::string_view authority) {
  const std::size_t colon =
      authority.find(':', authority.starts_with('[') ? authority.find(']') : 0);
  Address address{.host = text::folded(std::string{authority.substr(0, colon)})};
  const std::string& host = address.host;
  const bool is_v6 = host.starts_with('[') && host.ends_with(']') &&
                     is_made_of(host.substr(1, host.size() - 2), "0123456789abcdef:.");
  const bool is_a_number = is_made_of(host, "0123456789.");
  const bool is_a_name =
      is_made_of(host, host_signs) && (!is_a_number || copies_in(host, '.') == 3);
  const bool is_a_mere_word = scheme.empty() && colon == std::string_view::npos &&
                              !contains(host, '.') && host != "localhost";
  if (!is_v6 && (!is_a_name || is_a_mere_word)) return std::nullopt;

  const bool is_at_home = is_v6 || is_a_number || host == "localhost" || host.ends_with(".local") ||
                          colon != std::string_view::npos;
  address.is_secure = scheme.empty() ? !is_at_home : scheme == "https" || scheme == "wss";
  if (!scheme.empty() || !is_at_home) address.port = port_of_scheme(address.is_secure);
  if (colon == std::string_view::npos) return address;
  const std::string port{authority.substr(colon + 1)};
  if (!is_made_of(port, digits) || port.size() > 5) return std::nullopt;
  address.port = std::stoi(port);
  return address.port > 0 && address.port < 65536 ? std::optional{address} : std::nullopt;
}

}  // namespace

std::string Address::url() const {
  const std::string own_port = port == port_of_scheme(is_secure) ? "" : ":" + std::to_string(port);
  return (is_secure ? "https://" : "http://") + host + own_port + path;
}

std::string Address::short_form() const {
  const std::string whole = url();
  const std::size_t start = whole.find("://") + 3;
  const std::string shortened = whole.substr(start, whole.size() - start - 1);
  const auto read_back = read_invitation(shortened);
  return read_back && read_back->server == *this ? shortened : whole;
}

std::optional<Invitation> read_invitation(std::string_view text) {
  std::string_view rest = text::trimmed(text);
  if (std::string code = as_code(rest); !code.empty()) return Invitation{{}, std::move(code)};

  std::string scheme;
  if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
    const std::size_t start = rest.substr(0, end).find_last_not_of("htpswHTPSW") + 1;
    scheme = text::folded(std::string{rest.substr(start, end - start)});
    if (scheme != "http" && scheme != "https" && scheme != "ws" && scheme != "wss")
      return std::nullopt;
    rest.remove_prefix(end + 3);
  }
  std::string_view link = take_until(rest, " \t\r\n\"<>\xc2\xe2");
  link = link.substr(0, link.find_last_not_of(".,;!)") + 1);
  Invitation invitation{read_server(scheme, take_until(link, "/?#"))};
  std::string path{take_until(link, "?#")};
  const auto is_plain = [](char sign) { return sign > ' ' && sign < '\x7f'; };
  if (!invitation.server || !std::all_of(path.begin(), path.end(), is_plain)) return std::nullopt;

  if (path.ends_with('/')) path.pop_back();
  const std::string last = path.substr(path.rfind('/') + 1);
  if (referee::is_code(last) || last == "index.html" || last == "ws") path.resize(path.rfind('/'));
  invitation.server->path = path + '/';
  if (invitation.server->url().size() > longest_link) return std::nullopt;

  const std::size_t query = link.find("join=");
  invitation.code = referee::is_code(last) ? last
                    : query != std::string_view::npos
                        ? as_code(link.substr(query + 5, referee::code_digits))
                        : as_code(rest);
  return invitation;
}

}  // namespace pyramides::household
