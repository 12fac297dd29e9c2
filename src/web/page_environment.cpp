#include "web/page_environment.hpp"

#include <algorithm>

#include "web/page.hpp"
#include "web/page_renderer.hpp"
#include "web/page_sprites.hpp"

namespace pyramides::web {
namespace {

/// The files are in memory, so a job is done at once. It lasts once the page has stored them.
class PageWriter : public storage::Writer {
 public:
  void post(std::string /*topic*/, std::function<void()> job) override {
    try {
      job();
    } catch (const std::exception& error) {
      failure_ = error.what();
    }
    page_store();
  }

  [[nodiscard]] bool busy() const override { return page_is_storing(); }

  std::optional<std::string> take_failure() override {
    if (page_take_refusal()) return "the browser refuses to store anything";
    return std::exchange(failure_, std::nullopt);
  }

 private:
  std::optional<std::string> failure_;
};

/// The device's own voice.
class PageSpeaker : public platform::Speaker {
 public:
  void set_volume(int volume) override { volume_ = std::min(1.0, volume / loudest_setting); }
  bool say(const std::string& text, const std::string& language) override {
    return page_say(text.c_str(), language.c_str(), volume_);
  }
  void hush() override { page_hush(); }
  void update() override {}
  [[nodiscard]] bool speaking() const override { return page_is_speaking(); }

 private:
  /// What the mixer is given for the highest setting.
  static constexpr double loudest_setting = 96;

  double volume_ = 1;
};

class PageSocket : public remote::Socket {
 public:
  PageSocket() = default;
  ~PageSocket() override { page_close_socket(number_); }
  PageSocket(const PageSocket&) = delete;
  PageSocket& operator=(const PageSocket&) = delete;

  void send(const std::string& text) override { page_send_on_socket(number_, text.c_str()); }
  News receive() override {
    News news;
    int size = 0;
    while ((size = page_next_on_socket(number_)) >= 0)
      page_take_from_socket(number_, news.messages.emplace_back(size, ' ').data());
    if (size == page_socket_has_ended) news.end = End::Cut;
    return news;
  }

 private:
  int number_ = page_open_socket();
};

remote::Ports page_ports() {
  std::array<char, 256> address{};
  page_address(address.data(), address.size());
  return {
      .connect = [](const remote::Address& /*server*/) { return std::make_unique<PageSocket>(); },
      .page_server =
          household::read_invitation(address.data()).value_or(household::Invitation{}).server};
}

}  // namespace

app::Environment page_environment() {
  return {.assets = "/assets/",
          .user_folder = "/saves/",
          .abilities = {.quit = false, .switch_fullscreen = page_can_fill_screen()},
          .writer = std::make_unique<PageWriter>(),
          .sprites = page_sprites(),
          .speaker = std::make_unique<PageSpeaker>(),
          .renderer = page_renderer(),
          .fill_screen = page_fill_screen,
          .send_file =
              [](const std::string& name, const std::string& content) {
                page_send_file(name.c_str(), content.data(), static_cast<int>(content.size()));
              },
          .pick_file = page_pick_file,
          .ports = page_ports(),
          .share_link = [](const std::string& link) { return page_share_link(link.c_str()); },
          .note_table = [](const std::string& code) { page_note_table(code.c_str()); },
          .may_sound = page_may_sound,
          .tell_unspoken = [](const std::string& line) { page_tell(line.c_str()); }};
}

}  // namespace pyramides::web
