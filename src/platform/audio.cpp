#include "platform/audio.hpp"

#include <cmath>
#include <utility>

namespace pyramides::platform {
namespace {

constexpr int sample_rate = 44100;
constexpr int buffer_samples = 1024;
constexpr int channels = 16;
constexpr int fade_out_ms = 500;
constexpr int fade_in_ms = 900;

/// The ear hears equal steps along a curve. The headroom is for effects that overlap.
int mixer_volume(double share) {
  return static_cast<int>(std::lround(0.75 * MIX_MAX_VOLUME * std::pow(share, 1.7)));
}

}  // namespace

Audio::Audio(std::string assets) : assets_{std::move(assets)} {
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return;
  open_ = Mix_OpenAudio(sample_rate, MIX_DEFAULT_FORMAT, 2, buffer_samples) == 0;
  if (open_) {
    Mix_AllocateChannels(channels);
  } else {
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }
}

Audio::~Audio() {
  if (!open_) return;
  Mix_HaltMusic();
  Mix_HaltChannel(-1);
  music_.reset();
  effects_.clear();
  Mix_CloseAudio();
  Mix_Quit();
  SDL_QuitSubSystem(SDL_INIT_AUDIO);
}

void Audio::set_volumes(double effects, double music) {
  if (!open_) return;
  if (const int volume = mixer_volume(effects); std::exchange(effects_volume_, volume) != volume) {
    Mix_Volume(-1, volume);
  }
  if (const int volume = mixer_volume(music); std::exchange(music_volume_, volume) != volume) {
    Mix_VolumeMusic(volume);
    pause_or_resume_music();
  }
}

Audio::Effect& Audio::effect(const std::string& name) {
  const auto [entry, is_new] = effects_.try_emplace(name);
  auto& takes = entry->second.takes;
  while (is_new) {
    const std::string path =
        assets_ + "sounds/" + name + "." + std::to_string(takes.size() + 1) + ".ogg";
    Mix_Chunk* take = Mix_LoadWAV(path.c_str());
    if (take == nullptr) break;
    takes.emplace_back(take);
  }
  return entry->second;
}

void Audio::play(const std::string& name) {
  if (!open_ || suspended_ || effects_volume_ == 0) return;
  auto& [takes, next] = effect(name);
  if (takes.empty()) return;
  const int free_channel = Mix_GroupAvailable(-1);
  Mix_PlayChannel(free_channel >= 0 ? free_channel : Mix_GroupOldest(-1),
                  takes[next++ % takes.size()].get(), 0);
}

bool Audio::steer_music(const std::string& name) {
  if (!open_ || name == music_name_) return false;
  if (Mix_PlayingMusic() != 0 && Mix_PausedMusic() == 0) {
    if (Mix_FadingMusic() != MIX_FADING_OUT) Mix_FadeOutMusic(fade_out_ms);
    music_name_.clear();
    return true;
  }
  Mix_HaltMusic();
  music_name_ = name;
  music_.reset(Mix_LoadMUS((assets_ + "music/" + name + ".ogg").c_str()));
  if (music_) Mix_FadeInMusic(music_.get(), -1, fade_in_ms);
  pause_or_resume_music();
  return false;
}

void Audio::suspend(bool suspended) {
  if (!open_ || std::exchange(suspended_, suspended) == suspended) return;
  if (suspended) Mix_HaltChannel(-1);
  pause_or_resume_music();
}

/// Silent music is paused, so that it costs no decoding.
void Audio::pause_or_resume_music() const {
  suspended_ || music_volume_ == 0 ? Mix_PauseMusic() : Mix_ResumeMusic();
}

}  // namespace pyramides::platform
