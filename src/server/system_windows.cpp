// Each of these needs the one before.
// clang-format off
#include <winsock2.h>
#include <windows.h>
#include <bcrypt.h>
#include <iphlpapi.h>
// clang-format on

#include <array>
#include <stdexcept>

#include "server/system.hpp"

namespace pyramides::server {

std::uint64_t system_entropy() {
  std::uint64_t bits = 0;
  if (BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&bits), sizeof bits,
                      BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0)
    throw std::runtime_error{"the system has no entropy"};
  return bits;
}

std::string sha256(const std::string& text) {
  static const BCRYPT_ALG_HANDLE algorithm = [] {
    BCRYPT_ALG_HANDLE opened = nullptr;
    BCryptOpenAlgorithmProvider(&opened, BCRYPT_SHA256_ALGORITHM, nullptr, 0);
    return opened;
  }();
  std::array<UCHAR, 32> digest{};
  std::vector<UCHAR> bytes{text.begin(), text.end()};
  if (BCryptHash(algorithm, nullptr, 0, bytes.data(), bytes.size(), digest.data(), digest.size()) !=
      0)
    throw std::runtime_error{"the system has no SHA-256"};
  std::string hex;
  for (const UCHAR byte : digest)
    hex += {"0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
  return hex;
}

void prepare_process() {}

void give_way() { SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_LOWEST); }

void await_end_of_input() {
  char byte = 0;
  DWORD count = 1;
  while (count > 0 && ReadFile(GetStdHandle(STD_INPUT_HANDLE), &byte, 1, &count, nullptr) != 0) {
  }
}

std::vector<std::string> own_addresses() {
  std::vector<IP_ADAPTER_INFO> cards(64);
  ULONG size = cards.size() * sizeof(IP_ADAPTER_INFO);
  std::vector<std::string> addresses;
  if (GetAdaptersInfo(cards.data(), &size) != NO_ERROR) return addresses;
  for (const IP_ADAPTER_INFO* card = cards.data(); card != nullptr; card = card->Next) {
    const std::string address = card->IpAddressList.IpAddress.String;
    // The cards of virtual machines have no gateway.
    const std::string gateway = card->GatewayList.IpAddress.String;
    const bool leads_out = !gateway.empty() && gateway != "0.0.0.0";
    if (address != "0.0.0.0")
      addresses.insert(leads_out ? addresses.begin() : addresses.end(), address);
  }
  return addresses;
}

}  // namespace pyramides::server
