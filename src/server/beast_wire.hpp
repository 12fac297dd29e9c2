#pragma once

#include <boost/beast/websocket.hpp>
#include <list>

#include "server/beast.hpp"

namespace pyramides::server {

/// One device's WebSocket. It lives as long as one of its operations is under way.
class Wire : public std::enable_shared_from_this<Wire> {
 public:
  Wire(Switchboard& board, TcpSocket socket, std::string peer)
      : board_{board}, stream_{std::move(socket)}, tally_{board, std::move(peer)} {}

  void accept(const HttpRequest& request, std::string address) {
    using std::chrono::seconds;
    // A browser answers pings by itself, so one that does not is gone.
    stream_.set_option(beast::websocket::stream_base::timeout{seconds{5}, seconds{30}, true});
    stream_.auto_fragment(false);
    stream_.text(true);
    // Left to itself, the system would hold megabytes for a device that does not read.
    error_code ignored;
    stream_.next_layer().set_option(asio::socket_base::send_buffer_size{64 * 1024}, ignored);
    stream_.async_accept(
        request, [self = shared_from_this(), address = std::move(address)](error_code error) {
          if (error) return;
          self->id_ = ++self->board_.last_socket;
          self->board_.wires[self->id_] = self.get();
          self->board_.hall.connect(self->id_, address);
          self->read();
        });
  }

  void send(room::Letter letter) {
    if (is_closing_) return;
    is_closing_ = letter.is_last;
    set_queued_bytes(queued_bytes_ + letter.text.size());
    if (queued_bytes_ > longest_queue) return cut();
    queue_.push_back(std::move(letter.text));
    if (queue_.size() == 1) return write();
    // It may wait long, and must hold no more than is counted.
    queue_.back().shrink_to_fit();
    if (board_.queued_bytes > all_queues) furthest_behind().cut();
  }

 private:
  /// A device that does not read is cut off here, and catches up at its own pace when it resumes.
  static constexpr std::size_t longest_queue = std::size_t{512} * 1024;
  /// Past this, so is the one that is furthest behind.
  static constexpr std::size_t all_queues = 64 * longest_queue;
  static constexpr std::size_t usual_message = 512;

  void set_queued_bytes(std::size_t bytes) {
    board_.queued_bytes = board_.queued_bytes + bytes - std::exchange(queued_bytes_, bytes);
  }

  [[nodiscard]] Wire& furthest_behind() const {
    const auto is_less_behind = [](const auto& one, const auto& other) {
      return one.second->queued_bytes_ < other.second->queued_bytes_;
    };
    return *std::max_element(board_.wires.begin(), board_.wires.end(), is_less_behind)->second;
  }

  void read() {
    const std::size_t wanted =
        inbox_.size() == 0 && !is_skipping_ ? usual_message : wire::longest_request / 4;
    stream_.async_read_some(inbox_.prepare(wanted),
                            [self = shared_from_this()](error_code error, std::size_t bytes) {
                              error ? self->end() : self->take(bytes);
                            });
  }

  /// The hall refuses a message as soon as it is too long, and the rest of it is skipped.
  void take(std::size_t bytes) {
    inbox_.commit(is_skipping_ ? 0 : bytes);
    const bool is_whole = stream_.is_message_done();
    if (!is_skipping_ && (is_whole || inbox_.size() > wire::longest_request)) {
      board_.hall.receive(id_, beast::buffers_to_string(inbox_.data()));
      inbox_.clear();
      is_skipping_ = true;
    }
    if (is_whole) is_skipping_ = false;
    if (is_whole && inbox_.capacity() > usual_message) inbox_.shrink_to_fit();
    read();
  }

  void write() {
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](error_code error, std::size_t) {
                          error ? self->cut() : self->write_next();
                        });
  }

  void write_next() {
    if (!stream_.next_layer().is_open()) return;
    set_queued_bytes(queued_bytes_ - queue_.front().size());
    queue_.pop_front();
    if (!queue_.empty()) return write();
    if (!is_closing_) return board_.hall.note_drained(id_);
    stream_.async_close(beast::websocket::close_code::normal,
                        [self = shared_from_this()](error_code) { self->cut(); });
  }

  void cut() {
    is_closing_ = true;
    set_queued_bytes(0);
    error_code ignored;
    stream_.next_layer().close(ignored);
  }

  void end() {
    cut();
    board_.wires.erase(id_);
    board_.hall.disconnect(id_);
  }

  Switchboard& board_;
  beast::websocket::stream<TcpSocket, false> stream_;
  Tally tally_;
  room::Socket id_ = 0;
  beast::flat_buffer inbox_;
  bool is_skipping_ = false;
  /// The first is being written.
  std::list<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  bool is_closing_ = false;
};

}  // namespace pyramides::server
