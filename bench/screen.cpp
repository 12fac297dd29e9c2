#include "screen.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include "bench.hpp"

namespace pyramides::bench {
namespace {

constexpr std::size_t screen_width = 1280;
constexpr std::size_t screen_height = 800;

}  // namespace

Screen::Screen(bool managed) : desktop_{managed, "1280x800", {"-fbdir", folder_.path()}} {
  const auto path = folder_.path() / "Xvfb_screen0";
  const std::size_t bytes = file_size(path);
  const int file = open(path.c_str(), O_RDONLY);
  void* memory = mmap(nullptr, bytes, PROT_READ, MAP_SHARED, file, 0);
  close(file);
  if (memory == MAP_FAILED) throw std::runtime_error{"cannot read the screen"};
  file_ = {static_cast<std::uint32_t*>(memory), bytes / 4};
}

Screen::~Screen() { munmap(file_.data(), file_.size_bytes()); }

Screen::Picture Screen::picture() const {
  const auto pixels = file_.last(screen_width * screen_height);
  Picture sample(pixels.size() / 16);
  auto next = sample.begin();
  for (std::size_t y = 0; y < screen_height; y += 4) {
    for (std::size_t x = 0; x < screen_width; x += 4)
      *next++ = pixels[y * screen_width + x] & 0xffffffU;
  }
  return sample;
}

std::vector<Screen::Change> Screen::watch(Picture last, double began, double milliseconds) const {
  std::vector<Change> changes;
  for (; milliseconds_now() < began + milliseconds; sleep_for(1)) {
    Picture now = picture();
    if (now != last) changes.push_back({milliseconds_now() - began, last = std::move(now)});
  }
  return changes;
}

double megabytes_of(pid_t process) {
  const std::string sums = testing::content_of(fmt::format("/proc/{}/smaps_rollup", process));
  if (sums.empty()) throw std::runtime_error{"a program has stopped by itself"};
  return std::stod(sums.substr(sums.find("Pss:") + 4)) * 1024 / 1e6;
}

}  // namespace pyramides::bench
