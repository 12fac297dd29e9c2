#include "rules/lists.hpp"
#include "scenes/common.hpp"
#include "scenes/routes.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// One line of settings: a value between two buttons that step it down and up.
struct Stepper {
  std::string id;
  std::string_view icon;
  std::string title;
  int value = 0;
  int last = 0;
  /// Without words, the value shows as bars.
  std::string words;
  std::function<void(int)> set;
  /// A choice goes round; an amount stops at its ends.
  bool wraps = false;
};

class SettingsDialog : public Dialog {
 public:
  explicit SettingsDialog(Context& context) : Dialog{context, "settings"} {}

  void build(Page& page) override {
    Rect room = frame(page, {760, 730}, page.tr("Settings"));
    Rect last_line = room.cut_bottom(88, 22);
    done_button(page, last_line.cut_right(290, 20));
    text_button(page, fullscreen_node(context_, last_line.inset(0, 4)), fullscreen_icon(context_));
    const auto lines = steppers(page.tr);
    const auto rows = grid(room, count_of(lines), 1, 16);
    for (int i = 0; i < count_of(lines); ++i) build_stepper(page, lines[i], rows[i]);
  }

 private:
  std::vector<Stepper> steppers(const text::Translator& tr) {
    Settings& settings = context_.settings;
    const auto set_volume = [&settings](int& volume) {
      return [&settings, &volume](int value) {
        volume = value;
        settings.muted = false;
      };
    };
    const int speed = static_cast<int>(settings.motion.speed);
    const std::array speeds{tr("Slow"), tr("Normal"), tr("Fast"), tr("Instant")};
    return {{"music", "music", tr("Music"), settings.music_volume, loudest, "",
             set_volume(settings.music_volume)},
            {"effects", "sound", tr("Sounds"), settings.effects_volume, loudest, "",
             set_volume(settings.effects_volume)},
            {"speed", "speed", tr("Speed"), speed, count_of(speeds) - 1, speeds.at(speed),
             [&settings](int value) { settings.motion.speed = static_cast<ui::Speed>(value); }},
            {"motion", "motion", tr("Motion"), settings.motion.reduced ? 1 : 0, 1,
             settings.motion.reduced ? tr("Reduced") : tr("Full"),
             [&settings](int value) { settings.motion.reduced = value == 1; }, true},
            {"language", "language", tr("Language"), context_.language_index(),
             count_of(context_.languages) - 1, tr.language_name(),
             [this](int value) { context_.settings.language = context_.languages.at(value).code; },
             true}};
  }

  static void step_button(Page& page, const Stepper& line, const Rect& rect, int step) {
    const bool up = step > 0;
    const int wanted =
        line.wraps ? (line.value + step + line.last + 1) % (line.last + 1) : line.value + step;
    const text::Values title{{"setting", line.title}};
    icon_button(
        page,
        {.id = line.id + (up ? "-up" : "-down"),
         .rect = rect,
         .label = up ? page.tr("{setting}: next", title) : page.tr("{setting}: previous", title),
         .on_tap = [set = line.set, wanted] { set(wanted); },
         .refusal =
             wanted >= 0 && wanted <= line.last ? "" : page.tr("That is as far as it goes.")},
        line.wraps ? (up ? "next" : "back") : (up ? "plus" : "minus"));
  }

  static void build_stepper(Page& page, const Stepper& line, Rect row) {
    page.icon(line.icon, row.cut_left(56, 18), theme::pale_gold);
    page.label(line.id + "-title", line.title, row.cut_left(236, 10),
               {.size = 34, .align = Align::Left});
    page.panel(row.inset(row.h / 2, 6), theme::flat(theme::deep_night, 0));
    step_button(page, line, row.cut_left(row.h, 10), -1);
    step_button(page, line, row.cut_right(row.h, 10), 1);

    page.describe(line.id, row, line.words.empty() ? std::to_string(line.value) : line.words);
    if (!line.words.empty()) return changing_text(page, line.id, line.words, row, {.size = 32});
    const auto bars = grid(row.inset(22, 15), line.last, line.last, 10);
    for (int i = 0; i < line.last; ++i) {
      const Rect bar = Rect{bars[i]}.cut_bottom(bars[i].h * (i + 2) / (line.last + 1));
      page.panel(bar, theme::edged(theme::flat(theme::night, 6), theme::dusk, 2));
      page.panel(bar, theme::flat(theme::gold, 6),
                 page.fade(line.id + std::to_string(i), i < line.value));
    }
  }
};

}  // namespace

ScenePtr settings_dialog(Context& context) { return std::make_unique<SettingsDialog>(context); }

}  // namespace pyramides::scenes
