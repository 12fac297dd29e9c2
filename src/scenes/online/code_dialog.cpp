#include "scenes/online/words.hpp"
#include "scenes/parts/frames.hpp"
#include "scenes/parts/tiles.hpp"
#include "scenes/stage/routes.hpp"
#include "text/unicode.hpp"
#include "ui/widgets.hpp"

namespace pyramides::scenes {
namespace {

/// A page takes six digits, for the server that it came from. A desktop takes a link too.
class CodeDialog : public Dialog {
 public:
  explicit CodeDialog(Context& context) : Dialog{context, "code", true} {}

  void build(Page& page) override {
    Rect room = frame(page, {{740, 780}, 1000, 1100}, page.tr("Join a table"));
    close_button(page);
    Rect words = page.screen.low() ? room.cut_left(room.w / 2, space::loose)
                                   : room.cut_top(164, space::tight);
    Rect& under = page.screen.low() ? words : room;
    go_button(page,
              under.cut_bottom(page.screen.button, space::snug).at_most(480, page.screen.button));
    field(page, words.at_most(words.w, 220));

    const auto keys = grid(room.at_most(440, room.h), 12, 3, space::tight);
    for (int key = 1; key <= 10; ++key)
      digit_key(page, keys[key < 10 ? key - 1 : 10], key % 10,
                [this, key] { on_text(std::to_string(key % 10)); });
    const auto picture_key = [&page](const Node& node, std::string_view icon) {
      const Group touched{page, tile(page, node, 16)};
      page.icon(icon, node.rect.fit(1).scaled(0.6), theme::cream);
    };
    picture_key({.id = "backspace",
                 .rect = keys[11],
                 .label = page.tr("Erase"),
                 .on_tap = [this] { erase(); }},
                "backspace");
    if (context_.read_clipboard) {
      picture_key({.id = "paste",
                   .rect = keys[9],
                   .label = page.tr("Paste"),
                   .on_tap =
                       [this] {
                         typed_.clear();
                         on_text(context_.read_clipboard());
                       }},
                  "paste");
    }
    page.shortcut(ui::Key::Space, {.role = Role::Text});
    page.suggest({"done", keystrokes_});
  }

  [[nodiscard]] bool wants_digits() const override { return !takes_links(); }

  void on_text(const std::string& text) override {
    constexpr int longest_text = 200;
    ++keystrokes_;
    // A whole link, or a message with one, is cut down to what matters.
    const auto pasted = text.size() > 1 ? household::read_invitation(text) : std::nullopt;
    if (pasted && pasted->server && takes_links()) {
      typed_ = text::letters_of(pasted->server->url() + pasted->code);
      return;
    }
    if (pasted) typed_.clear();
    for (const char32_t letter : text::letters_of(pasted ? pasted->code : text)) {
      const bool fits =
          takes_links() ? count_of(typed_) < longest_text && letter >= ' ' && letter < 0x7f
                        : count_of(typed_) < referee::code_digits && letter >= '0' && letter <= '9';
      if (fits) typed_ += letter;
    }
  }

  void on_key(ui::Key key) override {
    if (key == ui::Key::Backspace) erase();
    Dialog::on_key(key);
  }

 private:
  [[nodiscard]] bool takes_links() const { return context_.online->starts_own_server(); }

  void erase() {
    if (!typed_.empty()) typed_.pop_back();
  }

  void field(Page& page, Rect room) const {
    const std::string typed = text::to_utf8(typed_);
    const bool is_digits = typed.size() <= referee::code_digits &&
                           typed.find_first_not_of("0123456789") == std::string::npos;
    const auto& server = context_.household.outings.server;
    const std::string advice =
        !takes_links() ? page.tr("Type the six digits that the host sees.")
        : server       ? page.tr("Type a link, or six digits for {address}.",
                                 {{"address", server->short_form()}})
                       : page.tr("Paste the link, or type the address and the six digits.");
    const Rect box = room.cut_bottom(92, space::hair);
    page.label("advice", advice, room, {.size = font::caption});
    page.describe("field", box, typed.empty() ? page.tr("Nothing yet") : typed);
    page.panel(box, theme::rounded(theme::parchment, 24));
    // Of a long link, the end matters most.
    std::string end = typed;
    for (std::size_t cut = 1;
         page.text_width(end, page.text_size(font::caption)) > box.w - 2 * space::loose; ++cut)
      end = "…" + typed.substr(cut);
    page.text(is_digits ? spaced(typed) : end, box.inset(space::wide, space::snug),
              {.size = is_digits ? font::title : font::detail, .colour = theme::ink});
  }

  void go_button(Page& page, const Rect& rect) {
    const auto invitation = household::read_invitation(text::to_utf8(typed_));
    Node node{.id = "done", .rect = rect, .label = page.tr("Join"), .on_tap = [this, invitation] {
                context_.close();
                context_.show(follow_invitation(context_, *invitation));
              }};
    if (!invitation) {
      node.refusal = takes_links() ? page.tr("That is neither a link nor six digits.")
                                   : page.tr("A code has six digits.");
    } else if (takes_links() && !invitation->server && !context_.household.outings.server) {
      node.refusal = page.tr("Type the address too, before the digits.");
    } else if (invitation->code.empty()) {
      node.label = page.tr("Open a table there");
    }
    gold_button(page, node, "door");
  }

  std::u32string typed_;
  int keystrokes_ = 0;
};

}  // namespace

ScenePtr code_dialog(Context& context) { return std::make_unique<CodeDialog>(context); }

}  // namespace pyramides::scenes
