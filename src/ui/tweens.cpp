#include "ui/tweens.hpp"

#include <utility>

#include "ui/easing.hpp"

namespace pyramides::ui {

double Tweens::Tween::now() const {
  return elapsed >= seconds ? to : mix(from, to, ease_out(elapsed / seconds));
}

double Tweens::value(const std::string& key, double target, double seconds,
                     std::optional<double> from) {
  Tween& tween = tweens_.try_emplace(key, Tween{.to = from.value_or(target)}).first->second;
  if (tween.to != target) tween = {tween.now(), target, seconds};
  if (snapping_ || seconds == 0) tween.seconds = 0;
  tween.asked = true;
  return tween.now();
}

Tweens::Change Tweens::change(const std::string& key, const std::string& current, double seconds) {
  Tween& tween = tweens_.try_emplace(key, Tween{.to = 1, .current = current}).first->second;
  if (tween.current != current) tween = {0, 1, seconds, 0, tween.current, current};
  const double progress = value(key, 1, seconds);
  return {progress < 1 ? tween.former : "", progress};
}

void Tweens::advance(double seconds) {
  for (auto& [key, tween] : tweens_) tween.elapsed += seconds;
}

void Tweens::end_frame() {
  for (auto entry = tweens_.begin(); entry != tweens_.end();) {
    entry = std::exchange(entry->second.asked, false) ? std::next(entry) : tweens_.erase(entry);
  }
  snapping_ = false;
}

bool Tweens::moving() const {
  return std::any_of(tweens_.begin(), tweens_.end(),
                     [](const auto& entry) { return entry.second.elapsed < entry.second.seconds; });
}

}  // namespace pyramides::ui
