#pragma once

#include <cstdint>
#include <string>
#include <vector>

/// What the server asks of the operating system, other than sockets and files.
namespace pyramides::server {

std::uint64_t system_entropy();
/// In hexadecimal.
std::string sha256(const std::string& text);
/// Takes as many sockets as the system allows, and lets a full disk be an error like another.
void prepare_process();
/// The calling thread runs only when the others have nothing to do.
void give_way();
/// It takes no lock of the C library, which would keep the program from ending.
void await_end_of_input();
/// The IPv4 addresses of the network cards that are up.
std::vector<std::string> own_addresses();

}  // namespace pyramides::server
