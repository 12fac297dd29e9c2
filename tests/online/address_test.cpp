#include "household/address.hpp"

#include "support/catch.hpp"

namespace pyramides::household {
namespace {

std::string as_read(std::string_view text) {
  const auto invitation = read_invitation(text);
  if (!invitation) return "nothing";
  return (invitation->server ? invitation->server->url() : "") + "|" + invitation->code;
}

TEST_CASE("A link reads as people type it or paste it") {
  for (const char* code :
       {"012345", " 012 345\n", "012-345", "012.345", "012\u202f345", "01 23 45"})
    CHECK(as_read(code) == "|012345");
  for (const char* link :
       {"https://example.org/012345", "example.org/012345", "Example.ORG/012345/",
        "HTTPS://example.org:443/?join=012345", "example.org 012 345", "wss://example.org/012345",
        "Viens jouer : https://example.org/012345 !", "<https://example.org/012345>",
        "Go to https://example.org/012345.", "https://example.org/012345?utm=x"})
    CHECK(as_read(link) == "https://example.org/|012345");
  CHECK(as_read("192.168.1.20") == "http://192.168.1.20:8047/|");
  CHECK(as_read("10.0.0.12") == "http://10.0.0.12:8047/|");
  CHECK(as_read("salon.local 123456") == "http://salon.local:8047/|123456");
  CHECK(as_read("salon:9000/123456") == "http://salon:9000/|123456");
  CHECK(as_read("http://[fe80::1]:8047/123456") == "http://[fe80::1]:8047/|123456");
  CHECK(as_read("ws://127.0.0.1:1234/ws") == "http://127.0.0.1:1234/|");
  CHECK(as_read("https://example.org/jeu/index.html") == "https://example.org/jeu/|");
  for (const char* other :
       {"", "12345", "1234567", "hello", "ftp://example.org/", "https://", "http://a:0/",
        "http://a:65536/", "https://me@example.org/", "https://exämple.org/", "http://a/\x01"})
    CHECK(as_read(other) == "nothing");
}

TEST_CASE("The short form of an address leads back to it") {
  CHECK(Address{false, "192.168.1.20"}.short_form() == "192.168.1.20:8047");
  CHECK(Address{true, "example.org", 443, "/jeu/"}.short_form() == "example.org/jeu");
  CHECK(Address{false, "example.org", 80}.short_form() == "http://example.org/");
  CHECK(Address{true, "example.org", 8443}.short_form() == "https://example.org:8443/");
}

}  // namespace
}  // namespace pyramides::household
