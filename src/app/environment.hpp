#pragma once

#include <functional>
#include <memory>
#include <string>

#include "platform/paint/renderer.hpp"
#include "platform/paint/sprite_source.hpp"
#include "platform/sound/speaker.hpp"
#include "remote/ports.hpp"
#include "scenes/stage/context.hpp"
#include "storage/writer.hpp"

namespace pyramides::app {

/// What the program runs in. The defaults suit a desktop; a web page fills in the rest.
struct Environment {
  /// In UTF-8, with its final slash.
  std::string assets;
  /// Likewise. Empty if there is none.
  std::string user_folder;
  /// Likewise, for drawn sprites.
  std::string cache_folder;

  /// Where a person looks for files. An export goes to the first, and an import is sought in all.
  std::vector<std::string> shared_folders;
  scenes::Abilities abilities;
  /// In place of a thread.
  std::unique_ptr<storage::Writer> writer;
  /// In place of the SVG files, their thread and their cache.
  std::unique_ptr<platform::SpriteSource> sprites;
  /// In place of the speech engines.
  std::unique_ptr<platform::Speaker> speaker;
  /// In place of SDL's renderer.
  std::unique_ptr<platform::Renderer> renderer;
  /// In place of SDL's fullscreen. It is told at each step.
  std::function<void(bool)> fill_screen;
  /// In place of those folders: hands a person a file, by its name and its content.
  std::function<void(const std::string&, const std::string&)> send_file;
  /// Likewise: lets a person choose a file, which then comes among the events.
  std::function<void()> pick_file;
  /// Without them, there is no play on other devices.
  remote::Ports ports;
  /// In place of the clipboard: as `Context::share_link`.
  std::function<bool(const std::string&)> share_link;
  /// Is told at each step the code of the table that the device is at, or nothing.
  std::function<void(const std::string&)> note_table = [](const std::string&) {};
  /// The sound device stays closed until this is true.
  std::function<bool()> may_sound = [] { return true; };
  /// Takes the lines that the voice does not say.
  std::function<void(const std::string&)> tell_unspoken = [](const std::string&) {};
};

}  // namespace pyramides::app
