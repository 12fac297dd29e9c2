#pragma once

#include <SDL_mixer.h>

#include <map>
#include <string>
#include <vector>

#include "platform/sdl.hpp"

namespace pyramides::platform {

/// Effects and music. Without a sound device, or without a file, it is silent and never fails.
class Audio {
 public:
  explicit Audio(std::string assets);
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  /// From 0 to 1.
  void set_volumes(double effects, double music);
  /// Each call plays the next take of the effect.
  void play(const std::string& name);
  /// Fades one piece out and the other in. Returns true until then: call it again soon.
  bool steer_music(const std::string& name);
  void suspend(bool suspended);

 private:
  struct Effect {
    std::vector<Owned<Mix_Chunk, Mix_FreeChunk>> takes;
    std::size_t next = 0;
  };

  Effect& effect(const std::string& name);
  void pause_or_resume_music() const;

  std::string assets_;
  bool open_ = false;
  bool suspended_ = false;
  int effects_volume_ = -1;
  int music_volume_ = -1;
  std::map<std::string, Effect> effects_;
  std::string music_name_;
  Owned<Mix_Music, Mix_FreeMusic> music_;
};

}  // namespace pyramides::platform
