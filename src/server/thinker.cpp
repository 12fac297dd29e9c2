#include "server/thinker.hpp"

#include "server/system.hpp"

namespace pyramides::server {

Thinker::~Thinker() {
  {
    const std::lock_guard lock{mutex_};
    is_stopping_ = true;
  }
  has_work_.notify_one();
  thread_.join();
}

void Thinker::add(room::Thinking thinking) {
  {
    const std::lock_guard lock{mutex_};
    queue_.push_back(std::move(thinking));
  }
  has_work_.notify_one();
}

void Thinker::run() {
  give_way();
  while (true) {
    std::unique_lock lock{mutex_};
    has_work_.wait(lock, [this] { return is_stopping_ || !queue_.empty(); });
    if (is_stopping_) return;
    room::Thinking thinking = std::move(queue_.front());
    queue_.pop_front();
    lock.unlock();

    if (thinking.ticket.expired()) continue;
    if (auto action = thinking.slice()) {
      on_advice_(std::move(thinking), std::move(*action));
    } else {
      add(std::move(thinking));
    }
  }
}

}  // namespace pyramides::server
