#include "platform/sound/speech_level.hpp"

#include <algorithm>
#include <cmath>
#include <span>

namespace pyramides::platform {
namespace {

/// In sample values. The ceiling leaves room for the loudest effect and the ducked music.
constexpr float speech_rms = 0.125F * 32768;
constexpr float speech_ceiling = 0.45F * 32768;
constexpr int speech_floor = 40;

constexpr float limiter_attack_seconds = 0.01F;
constexpr float limiter_release_seconds = 0.06F;
constexpr float breath_seconds = 0.2F;

/// Over the stretches of 20 ms that are within 20 dB of the loudest, so that pauses do not count.
float rms_while_speaking(std::span<const std::int16_t> samples, int rate) {
  const auto stretch = static_cast<std::size_t>(rate / 50);
  std::vector<float> powers(samples.size() / stretch + 1);
  for (std::size_t at = 0; at < samples.size(); ++at) {
    powers[at / stretch] += static_cast<float>(samples[at] * samples[at]) / stretch;
  }
  const float gate = *std::max_element(powers.begin(), powers.end()) / 100;
  float sum = 0;
  float count = 0;
  for (const float power : powers) {
    if (power < gate) continue;
    sum += power;
    ++count;
  }
  return std::sqrt(sum / count);
}

}  // namespace

Speech levelled(const Speech& speech) {
  const auto sounds = [](std::int16_t sample) { return std::abs(sample) > speech_floor; };
  const auto first = std::find_if(speech.samples.begin(), speech.samples.end(), sounds);
  if (first == speech.samples.end() || speech.rate < 8000 || speech.rate > 48000) return {};
  const auto last = std::find_if(speech.samples.rbegin(), speech.samples.rend(), sounds).base();
  const std::span samples{&*first, static_cast<std::size_t>(last - first)};

  // The gain dips smoothly around each peak that would pass the ceiling.
  const float gain = speech_rms / rms_while_speaking(samples, speech.rate);
  const auto rate = static_cast<float>(speech.rate);
  std::vector<float> gains(samples.size());
  float eased = gain;
  for (std::size_t at = samples.size(); at-- > 0;) {
    eased += (gain - eased) / (limiter_attack_seconds * rate);
    gains[at] = eased = std::min(eased, speech_ceiling / std::max(1, std::abs(samples[at])));
  }
  Speech result{.rate = speech.rate};
  result.samples.resize(samples.size() + static_cast<std::size_t>(breath_seconds * rate));
  for (std::size_t at = 0; at < samples.size(); ++at) {
    eased = std::min(eased + (gain - eased) / (limiter_release_seconds * rate), gains[at]);
    result.samples[at] = static_cast<std::int16_t>(eased * samples[at]);
  }
  return result;
}

}  // namespace pyramides::platform
