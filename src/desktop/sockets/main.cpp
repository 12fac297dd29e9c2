// pyramides-sockets.so: WebSockets through Beast and OpenSSL, each on a thread of its own.
#include <boost/asio/connect.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>
#include <thread>

#include "desktop/mailbox.hpp"

namespace pyramides::desktop {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
using asio::ip::tcp;
using beast::error_code;
using End = remote::Socket::End;
using TlsStream = asio::ssl::stream<tcp::socket>;

/// Reading the system's certificates takes a tenth of a second, so it is done once, at first use.
asio::ssl::context& tls_context() {
  static auto* const context = [] {
    auto* made = new asio::ssl::context{asio::ssl::context::tls_client};
    made->set_default_verify_paths();
    made->set_verify_mode(asio::ssl::verify_peer);
    SSL_CTX_set_min_proto_version(made->native_handle(), TLS1_2_VERSION);
    return made;
  }();
  return *context;
}

/// What a socket and its thread share.
struct Line {
  explicit Line(const Wake& wake) : mailbox{wake} {}

  Mailbox mailbox;
  asio::io_context context{1};
  // These belong to the thread.
  std::deque<std::string> outbox;
  std::function<void()> on_mail = [] {};
};

template <class Stream>
class Talk {
 public:
  template <class... Arguments>
  Talk(Line& line, const remote::Address& server, Arguments&... arguments)
      : line_{line},
        server_{server},
        name_{server.host.starts_with('[') ? server.host.substr(1, server.host.size() - 2)
                                           : server.host},
        stream_{line.context, arguments...} {}

  /// Until the socket is let go.
  void run() {
    error_code error;
    const auto places =
        tcp::resolver{line_.context}.resolve(name_, std::to_string(server_.port), error);
    if (error) return end(End::Cut);
    asio::async_connect(beast::get_lowest_layer(stream_), places,
                        [this](error_code failure, const auto& /*place*/) {
                          if (failure) return end(End::Cut);
                          beast::get_lowest_layer(stream_).set_option(tcp::no_delay{true}, failure);
                          secure();
                        });
    line_.context.run();
  }

 private:
  void secure() {
    if constexpr (std::is_same_v<Stream, TlsStream>) {
      SSL* session = stream_.next_layer().native_handle();
      // OpenSSL then checks the certificate against that address, or else that name.
      if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(session), name_.c_str()) != 1) {
        if (SSL_set1_host(session, name_.c_str()) != 1) return end(End::Certificate);
        SSL_set_tlsext_host_name(session, name_.c_str());
      }
      stream_.next_layer().async_handshake(TlsStream::client, [this, session](error_code error) {
        if (!error) return upgrade();
        end(SSL_get_verify_result(session) != X509_V_OK ? End::Certificate : End::Cut);
      });
    } else {
      upgrade();
    }
  }

  void upgrade() {
    stream_.read_message_max(remote::Socket::longest_message);
    stream_.async_handshake(server_.host + ":" + std::to_string(server_.port), server_.path + "ws",
                            [this](error_code error) {
                              if (error) return end(End::Cut);
                              line_.on_mail = [this] { write(); };
                              write();
                              read();
                            });
  }

  void read() {
    stream_.async_read(inbox_, [this](error_code error, std::size_t /*bytes*/) {
      if (error || !line_.mailbox.put(beast::buffers_to_string(inbox_.data())))
        return end(End::Cut);
      inbox_.clear();
      read();
    });
  }

  void write() {
    if (is_writing_ || line_.outbox.empty()) return;
    is_writing_ = true;
    stream_.async_write(asio::buffer(line_.outbox.front()),
                        [this](error_code error, std::size_t /*bytes*/) {
                          // After a failure, what the server said last can still be read.
                          if (error) return;
                          is_writing_ = false;
                          line_.outbox.pop_front();
                          write();
                        });
  }

  void end(End how) {
    line_.mailbox.end(how);
    line_.context.stop();
  }

  Line& line_;
  remote::Address server_;
  std::string name_;
  beast::websocket::stream<Stream, false> stream_;
  beast::flat_buffer inbox_;
  bool is_writing_ = false;
};

class BeastSocket : public remote::Socket {
 public:
  BeastSocket(const remote::Address& server, const Wake& wake)
      : line_{std::make_shared<Line>(wake)} {
    // It is never joined, since looking a name up cannot be interrupted.
    std::thread{[line = line_, server] {
      try {
        server.is_secure ? Talk<TlsStream>{*line, server, tls_context()}.run()
                         : Talk<tcp::socket>{*line, server}.run();
      } catch (const std::exception&) {
        line->mailbox.end(End::Cut);
      }
    }}.detach();
  }
  ~BeastSocket() override {
    line_->mailbox.abandon();
    line_->context.stop();
  }

  void send(const std::string& text) override {
    asio::post(line_->context, [line = line_.get(), text] {
      line->outbox.push_back(text);
      line->on_mail();
    });
  }
  News receive() override { return line_->mailbox.take(); }

 private:
  std::shared_ptr<Line> line_;
};

}  // namespace

extern "C" __attribute__((visibility("default"))) remote::Socket* pyramides_new_socket(
    const remote::Address& server, const Wake& wake) {
  // A socket's thread may still be at work when the program ends.
  OPENSSL_init_crypto(OPENSSL_INIT_NO_ATEXIT, nullptr);
  return new BeastSocket{server, wake};
}

}  // namespace pyramides::desktop
