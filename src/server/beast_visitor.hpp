#pragma once

#include <optional>

#include "server/beast_wire.hpp"

namespace pyramides::server {

/// A connection that speaks HTTP: it gets the site's files, or becomes a Wire.
class Visitor : public std::enable_shared_from_this<Visitor> {
 public:
  Visitor(Switchboard& board, TcpSocket socket, std::string address)
      : board_{board}, stream_{std::move(socket)}, tally_{board, std::move(address)} {}

  void read() {
    parser_.emplace();
    stream_.expires_after(std::chrono::seconds{10});
    http::async_read_header(
        stream_, buffer_, *parser_, [self = shared_from_this()](error_code error, std::size_t) {
          if (!error) return self->answer(self->parser_->get());
          if (error != beast::error::timeout && error != http::error::end_of_stream)
            self->refuse(http::status::bad_request, "That is not a request.\n");
        });
  }

 private:
  void answer(const HttpRequest& request) {
    const std::string_view target{request.target().data(), request.target().size()};
    if (target.substr(0, target.find('?')) == "/ws" && beast::websocket::is_upgrade(request)) {
      return std::make_shared<Wire>(board_, stream_.release_socket(), tally_.address())
          ->accept(request, client_of(request));
    }
    if (request.method() != http::verb::get && request.method() != http::verb::head)
      return refuse(http::status::method_not_allowed, "Only GET and HEAD are served.\n");

    const Site::File* file = board_.site.find(target);
    http::response<http::file_body> reply{http::status::ok, request.version()};
    error_code error;
    if (file != nullptr)
      reply.body().open(reinterpret_cast<const char*>(file->path.u8string().c_str()),
                        beast::file_mode::scan, error);
    if (file == nullptr || error) {
      return refuse(http::status::not_found,
                    board_.site.empty()
                        ? "This server holds tables, but was started without --site.\n"
                        : "There is no such page.\n");
    }
    reply.set(http::field::content_type, std::string{file->type});
    reply.set(http::field::cache_control,
              file->is_lasting ? "max-age=31536000, immutable" : "no-cache");
    send(std::move(reply));
  }

  [[nodiscard]] std::string client_of(const HttpRequest& request) const {
    std::string last;
    const auto [first, end] = request.equal_range("X-Forwarded-For");
    for (auto field = first; board_.is_behind_proxy && field != end; ++field)
      last = std::string{field->value()};
    error_code error;
    const auto forwarded = asio::ip::make_address(last.substr(last.find_last_of(", ") + 1), error);
    return error ? tally_.address() : key_of(forwarded);
  }

  void refuse(http::status status, const char* words) {
    http::response<http::string_body> reply{status, parser_->get().version(), words};
    reply.set(http::field::content_type, "text/plain; charset=utf-8");
    if (status == http::status::method_not_allowed) reply.set(http::field::allow, "GET, HEAD");
    send(std::move(reply));
  }

  template <class Body>
  void send(http::response<Body> reply) {
    // A request's body is never read, so nothing can follow one.
    reply.keep_alive(parser_->is_done() && parser_->get().keep_alive());
    reply.set("X-Content-Type-Options", "nosniff");
    reply.prepare_payload();
    if (parser_->get().method() == http::verb::head) {
      write(std::make_shared<Sending<http::empty_body>>(
          http::response<http::empty_body>{std::move(reply.base())}));
    } else {
      write(std::make_shared<Sending<Body>>(std::move(reply)));
    }
  }

  template <class Body>
  struct Sending {
    explicit Sending(http::response<Body> whole) : reply{std::move(whole)} {}

    http::response<Body> reply;
    http::response_serializer<Body> pieces{reply};
  };

  /// A piece at a time, since a slow line must only keep moving.
  template <class Body>
  void write(const std::shared_ptr<Sending<Body>>& sending) {
    stream_.expires_after(std::chrono::seconds{30});
    http::async_write_some(stream_, sending->pieces,
                           [self = shared_from_this(), sending](error_code error, std::size_t) {
                             if (error) return;
                             if (!sending->pieces.is_done()) return self->write(sending);
                             if (sending->reply.keep_alive()) self->read();
                           });
  }

  Switchboard& board_;
  beast::basic_stream<tcp, Executor> stream_;
  Tally tally_;
  beast::flat_buffer buffer_;
  std::optional<http::request_parser<http::empty_body>> parser_;
};

}  // namespace pyramides::server
