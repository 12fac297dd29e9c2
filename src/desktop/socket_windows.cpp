// A WebSocket through WinHTTP, which checks certificates against Windows' own.
// clang-format off
#include <windows.h>
#include <winhttp.h>
// clang-format on

#include <array>
#include <condition_variable>
#include <deque>
#include <thread>

#include "desktop/system.hpp"

namespace pyramides::desktop {
namespace {

using End = remote::Socket::End;

struct HandleCloser {
  void operator()(HINTERNET handle) const { WinHttpCloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

/// An address is ASCII.
std::wstring widened(const std::string& text) { return {text.begin(), text.end()}; }

bool is_about_a_certificate(DWORD error) {
  return error == ERROR_WINHTTP_SECURE_FAILURE || error == ERROR_WINHTTP_SECURE_CHANNEL_ERROR ||
         error == ERROR_WINHTTP_SECURE_INVALID_CA || error == ERROR_WINHTTP_SECURE_INVALID_CERT ||
         error == ERROR_WINHTTP_SECURE_CERT_CN_INVALID ||
         error == ERROR_WINHTTP_SECURE_CERT_DATE_INVALID ||
         error == ERROR_WINHTTP_SECURE_CERT_REVOKED;
}

/// What a socket and its two threads share. Each call of WinHTTP blocks.
class Line {
 public:
  explicit Line(const Wake& wake) : mailbox{wake} {}

  void run(const remote::Address& server) {
    const Handle session{
        WinHttpOpen(L"Pyramides", WINHTTP_ACCESS_TYPE_DEFAULT_PROXY, nullptr, nullptr, 0)};
    const Handle connection{
        WinHttpConnect(session.get(), widened(server.host).c_str(), server.port, 0)};
    Handle request{WinHttpOpenRequest(connection.get(), L"GET", widened(server.path + "ws").c_str(),
                                      nullptr, nullptr, nullptr,
                                      server.is_secure ? WINHTTP_FLAG_SECURE : 0)};
    const bool has_answered =
        WinHttpSetOption(request.get(), WINHTTP_OPTION_UPGRADE_TO_WEB_SOCKET, nullptr, 0) != 0 &&
        WinHttpSendRequest(request.get(), nullptr, 0, nullptr, 0, 0, 0) != 0 &&
        WinHttpReceiveResponse(request.get(), nullptr) != 0;
    if (!has_answered)
      return mailbox.end(is_about_a_certificate(GetLastError()) ? End::Certificate : End::Cut);
    Handle socket{WinHttpWebSocketCompleteUpgrade(request.get(), 0)};
    if (!socket) return mailbox.end(End::Cut);
    request.reset();

    std::thread reader{[this, handle = socket.get()] { read(handle); }};
    write(socket.get());
    // The server's answer to this ends the read at once. Closing the handle does so on a dead line.
    WinHttpWebSocketShutdown(socket.get(), WINHTTP_WEB_SOCKET_SUCCESS_CLOSE_STATUS, nullptr, 0);
    socket.reset();
    reader.join();
  }

  void send(std::string text) {
    const std::lock_guard lock{mutex_};
    outbox_.push_back(std::move(text));
    has_work_.notify_one();
  }

  void stop() {
    const std::lock_guard lock{mutex_};
    is_stopping_ = true;
    has_work_.notify_one();
  }

  Mailbox mailbox;

 private:
  void read(HINTERNET socket) {
    std::string message;
    std::array<char, 4096> block{};
    DWORD count = 0;
    WINHTTP_WEB_SOCKET_BUFFER_TYPE type{};
    while (WinHttpWebSocketReceive(socket, block.data(), block.size(), &count, &type) == NO_ERROR &&
           type != WINHTTP_WEB_SOCKET_CLOSE_BUFFER_TYPE &&
           message.size() <= remote::Socket::longest_message) {
      message.append(block.data(), count);
      const bool is_whole = type == WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE ||
                            type == WINHTTP_WEB_SOCKET_BINARY_MESSAGE_BUFFER_TYPE;
      if (is_whole && !mailbox.put(std::exchange(message, {}))) break;
    }
    mailbox.end(End::Cut);
  }

  void write(HINTERNET socket) {
    while (true) {
      std::unique_lock lock{mutex_};
      has_work_.wait(lock, [this] { return is_stopping_ || !outbox_.empty(); });
      if (is_stopping_) return;
      std::string text = std::move(outbox_.front());
      outbox_.pop_front();
      lock.unlock();
      WinHttpWebSocketSend(socket, WINHTTP_WEB_SOCKET_UTF8_MESSAGE_BUFFER_TYPE, text.data(),
                           text.size());
    }
  }

  std::mutex mutex_;
  std::condition_variable has_work_;
  std::deque<std::string> outbox_;
  bool is_stopping_ = false;
};

class WinHttpSocket : public remote::Socket {
 public:
  WinHttpSocket(const remote::Address& server, const Wake& wake)
      : line_{std::make_shared<Line>(wake)} {
    std::thread{[line = line_, server] { line->run(server); }}.detach();
  }
  ~WinHttpSocket() override {
    line_->mailbox.abandon();
    line_->stop();
  }

  void send(const std::string& text) override { line_->send(text); }
  News receive() override { return line_->mailbox.take(); }

 private:
  std::shared_ptr<Line> line_;
};

}  // namespace

std::unique_ptr<remote::Socket> connect(const remote::Address& server, const Wake& wake,
                                        const std::filesystem::path& /*program_folder*/) {
  return std::make_unique<WinHttpSocket>(server, wake);
}

}  // namespace pyramides::desktop
