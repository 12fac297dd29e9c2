#pragma once

#include <optional>

#include "scenes/stage/context.hpp"

namespace pyramides::scenes {

/// Brings what other devices do to whichever scene is on: a knock, a spoken picture, a refusal.
class Doorman {
 public:
  explicit Doorman(Context& context) : context_{context} {}

  /// `top` is the scene that has the input. True if the screen changes.
  bool advance(double seconds, const Traits& top);
  /// Until the picture on show goes.
  [[nodiscard]] std::optional<double> seconds_to_go() const;
  void draw(Page& page) const;

 private:
  Context& context_;
  /// It stays while it fades.
  std::optional<household::Visit::Said> said_;
  double seconds_left_ = 0;
  std::weak_ptr<household::SharedGame> last_game_;
};

}  // namespace pyramides::scenes
