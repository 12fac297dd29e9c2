#include "storage/keeper.hpp"

#include "format/game_file.hpp"
#include "storage/outings_file.hpp"
#include "storage/plan_file.hpp"
#include "storage/thread_writer.hpp"
#include "text/translator.hpp"

namespace pyramides::storage {

using text::translatable;

Keeper::Keeper(Keeping keeping, household::Household& home, Shelf& shelf, std::ostream& errors)
    : folder_{std::move(keeping.folder)},
      household_{home},
      shelf_{shelf},
      is_windowless_{keeping.is_windowless},
      reporter_{home.notices, errors},
      settings_file_{open_settings(keeping.languages)},
      family_{*folder_, home.roster, outbox_, reporter_},
      plan_file_{open_plan()},
      outings_file_{open(
          "online",
          [&home](const std::string& bytes) { home.outings = read_outings(document_in(bytes)); })},
      history_{*folder_, outbox_, reporter_},
      games_{*folder_, outbox_},
      settings_{stored_.settings},
      plan_{home.plan},
      outings_{home.outings},
      writer_{keeping.writer ? std::move(keeping.writer) : std::make_unique<ThreadWriter>()} {
  games_.load(shelf, reporter_, keeping.now, is_windowless_);
  home.settings = stored_.settings;
  home.history.read_from(&history_);
}

Keeper::~Keeper() {
  household_.history.read_from(nullptr);
  if (!has_begun_) return;
  keep();
  outbox_.send(*writer_, true);
}

Document Keeper::open(const std::string& name,
                      const std::function<void(const std::string&)>& read) {
  Document document{*folder_, name};
  if (!document.claim() && !is_windowless_) {
    reporter_.tell(translatable("Pyramides is open twice. The other window keeps the settings."),
                   "another window keeps the settings");
  }
  const Document::Reading reading = document.load(read);
  reporter_.report(document, reading);
  return reading.is_newer || reading.is_closed ? open(name + "-v1", read) : document;
}

Document Keeper::open_settings(const std::vector<std::string>& languages) {
  return open("settings", [&](const std::string& bytes) {
    std::vector<std::string> complaints;
    stored_ = read_settings(document_in(bytes, format::Dialect::Typed), languages, complaints);
    // With no window there are no catalogues, and no use for the settings.
    if (is_windowless_) return;
    for (const std::string& complaint : complaints) reporter_.log("settings.json: " + complaint);
  });
}

Document Keeper::open_plan() {
  std::string bytes;
  format::Faults faults;
  bool is_old = false;
  Document document = open("table", [&](const std::string& content) {
    const format::Json found = document_in(content);
    faults.clear();
    household_.plan = salvage_plan(found, faults);
    is_old = is_version_1(found);
    bytes = content;
  });
  reporter_.report(document, faults);
  if (!document.claimed() || (!is_old && faults.empty())) return document;
  outbox_.put("before " + document.name(), {},
              [document, bytes, is_old, is_damaged = !faults.empty(), plan = household_.plan] {
                if (is_old) document.keep_version_1(bytes);
                if (is_damaged) document.mend(bytes, format::write_document(encode(plan)));
              });
  return document;
}

void Keeper::keep_flags_temporary() {
  settings_.language = household_.settings.language;
  settings_.motion.speed = household_.settings.motion.speed;
  plan_ = household_.plan;
}

void Keeper::write(Document& document, format::Json content, std::vector<std::string> after) {
  // The window that had it may have been closed since.
  if (!document.claim()) return;
  after.push_back("before " + document.name());
  outbox_.put(document.name(), std::move(after), [document, content = std::move(content)] {
    document.write(format::write_document(content));
  });
}

void Keeper::keep_plan() {
  if (plan_ != household_.plan) write(plan_file_, encode(plan_ = household_.plan));
}

void Keeper::keep_settings() {
  if (settings_ == household_.settings) return;
  household::Settings next = household_.settings;
  if (next.language == settings_.language) next.language = stored_.settings.language;
  if (next.motion.speed == settings_.motion.speed)
    next.motion.speed = stored_.settings.motion.speed;
  settings_ = household_.settings;
  stored_.settings = next;
  write(settings_file_, encode(stored_));
}

bool Keeper::keep() {
  has_begun_ = true;
  family_.keep(household_.roster);
  games_.keep(shelf_, HistoryFiles::topic);
  history_.keep(household_.history.take_additions(), {FamilyFile::topic, GameFiles::topic});
  keep_plan();
  keep_settings();
  // A game's results count as shown only once it is in the history.
  if (outings_ != household_.outings)
    write(outings_file_, encode(outings_ = household_.outings), {HistoryFiles::topic});
  outbox_.send(*writer_);

  const bool is_done = !writer_->busy();
  constexpr auto cannot_save = translatable("The game cannot be saved here, but you can play on.");
  const auto failure = writer_->take_failure();
  has_failed_ = has_failed_ || failure;
  if (failure && !reporter_.has_told(cannot_save)) {
    const Path& folder = folder_->path();
    reporter_.tell(
        cannot_save,
        "cannot save" + (folder.empty() ? "" : " in " + format::shown(folder)) + ": " + *failure);
  }
  return is_done;
}

}  // namespace pyramides::storage
