#include <arpa/inet.h>
#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <openssl/rand.h>
#include <openssl/sha.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <stdexcept>

#include "server/system.hpp"

namespace pyramides::server {

std::uint64_t system_entropy() {
  std::uint64_t bits = 0;
  if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1)
    throw std::runtime_error{"the system has no entropy"};
  return bits;
}

std::string sha256(const std::string& text) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

void prepare_process() {
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);
}

void give_way() {
#ifdef __linux__
  // Here it applies to one thread.
  setpriority(PRIO_PROCESS, 0, 10);
#endif
}

void await_end_of_input() {
  for (char byte = 0; read(STDIN_FILENO, &byte, 1) > 0;) {
  }
}

std::vector<std::string> own_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* cards = nullptr;
  if (getifaddrs(&cards) != 0) return addresses;
  for (const ifaddrs* card = cards; card != nullptr; card = card->ifa_next) {
    const bool is_in_use = (card->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (is_in_use && card->ifa_addr != nullptr && card->ifa_addr->sa_family == AF_INET)
      addresses.emplace_back(inet_ntoa(reinterpret_cast<sockaddr_in*>(card->ifa_addr)->sin_addr));
  }
  freeifaddrs(cards);
  return addresses;
}

}  // namespace pyramides::server
