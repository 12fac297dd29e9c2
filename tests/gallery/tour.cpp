#include "gallery/tour.hpp"

#include "support/records.hpp"
#include "support/solutions.hpp"

namespace pyramides::testing {
namespace {

class Tour {
 public:
  Tour(const RigOptions& options, bool long_names, const Visit& visit)
      : rig_{options}, visit_{visit} {
    rig_.frame_seconds = 0.25;
    if (!long_names) return;
    const std::array names{"Marie-Amélie", "WWWWWWWWWWWW", "Grand-maman!", "Maximilienne",
                           "Anne-Lucille"};
    for (int seat = 0; seat < count_of(names); ++seat)
      rig_.context.plan.players[seat].name = names[seat];
  }

  void run() {
    menus();
    junior();
    duel_and_mummy();
    scorpion();
    building_together();
    building_alone();
    against_the_computer();
    helped();
    round_the_table();
    exploring();
    travelling();
    lessons();
    rules();
    family();
  }

 private:
  void show(const std::string& screen) { visit_(screen, rig_); }

  void taps(std::initializer_list<const char*> ids) {
    for (const char* id : ids) rig_.tap(id);
  }

  void show_after(const std::string& sound, double seconds, const std::string& screen) {
    rig_.wait_for(sound);
    rig_.wait(seconds);
    show(screen);
  }

  void menus() {
    show("menu");
    taps({"settings"});
    show("settings");
    taps({"comfort"});
    show("comfort");
    taps({"done", "done", "ramses"});
    show("setup-ramses");
    taps({"classic", "add-seat", "add-seat", "target-more"});
    show("setup-ramses-four");
    taps({"seat-1"});
    show("player");
    taps({"name"});
    show("name");
    taps({"done", "done", "back", "pyramidsis", "symbols"});
    show("setup-pyramidsis");
    taps({"seat-1-remove"});
    show("setup-solo");
  }

  void begin_ramses(const ramses::Options& options, std::string_view pile) {
    board_ = ramses_deal(options.rules, pile).board;
    rig_.open(options, ramses_deal(options.rules, pile));
  }

  void bring(std::string_view treasure) {
    const auto cell = index_in(board_, ramses::parse_treasure(treasure));
    for (const auto slide : way_to_centre(index_in(board_, std::nullopt), cell)) {
      std::swap(board_[slide.object], board_[index_in(board_, std::nullopt)]);
      rig_.tap("pyramid-" + std::to_string(slide.object));
    }
  }

  void win(std::initializer_list<const char*> treasures) {
    for (const char* treasure : treasures) {
      rig_.tap("draw");
      bring(treasure);
      rig_.tap("lift");
      if (rig_.has("pass")) rig_.tap("pass");
    }
  }

  void pick(std::string_view treasure) {
    rig_.tap("pyramid-" + std::to_string(index_in(board_, ramses::parse_treasure(treasure))));
  }

  void junior() {
    begin_ramses({}, "cat boat lotus mask vase hippo ankh crocodile cat boat lotus");
    show_after("find", 1.8, "opening");
    show_after("mix", 0.6, "mixing");
    rig_.settle();
    show("draw");
    win({"cat", "boat", "lotus", "mask", "vase"});
    taps({"draw"});
    taps({"hint"});
    show("hint-ramses");
    bring("hippo");
    show("search");
    rig_.touch("lift");
    show_after("find", 0.5, "find");
    show_after("deal", 0.4, "card-flies");
    rig_.settle();
    taps({"pile", "gap"});
    show("refusal");
    taps({"pause"});
    show("pause");
    taps({"restart"});
    show("replace");
    taps({"keep"});
    bring("ankh");
    taps({"lift"});
    win({"crocodile", "cat", "boat", "lotus"});
    show("results-ramses");
    taps({"review", "next-turn", "next-turn", "next", "next", "next"});
    show("review-ramses");
  }

  void duel_and_mummy() {
    begin_ramses({ramses::Rules::Classic, 4},
                 "cat boat lotus boat vase mask hippo ankh duel mummy");
    rig_.settle();
    win({"cat", "boat", "lotus", "boat", "vase", "mask", "hippo", "ankh"});
    rig_.touch("draw");
    show_after("duel", 1.3, "duel-opens");
    rig_.settle();
    show("duel-stake");
    taps({"stake-cat", "stake-mask"});
    bring("lotus");
    taps({"lift"});
    show("duel-scarab");
    rig_.touch("scarab");
    show_after("scarab", 0.95, "scarab-opens");
    rig_.settle();
    bring("cat");
    taps({"lift"});

    rig_.touch("draw");
    show_after("mummy", 1.2, "mummy-wakes");
    rig_.settle();
    pick("hippo");
    show("mummy-pick");
    rig_.touch("lift");
    show_after("mummy", 1.0, "mummy-cries");
    rig_.settle();
    show("results-four");
    taps({"review", "next-turn"});
    show("review-four");

    begin_ramses({ramses::Rules::Classic, 4}, "boat boat cat mummy");
    rig_.settle();
    win({"boat", "boat", "cat"});
    taps({"draw"});
    pick("boat");
    taps({"lift"});
    show("mummy-rob");
  }

  void scorpion() {
    begin_ramses({ramses::Rules::Classic, 3, 6}, "cat boat lotus vase mask hippo scorpion");
    rig_.settle();
    win({"cat", "boat", "lotus", "vase", "mask", "hippo"});
    rig_.touch("draw");
    show_after("scorpion", 1.2, "scorpion-comes");
    rig_.settle();
    show("scorpion-announce");
    taps({"announce-crocodile"});
    for (const char* treasure : {"cat", "ankh", "vase", "mask"}) {
      pick(treasure);
      taps({"lift"});
    }
    pick("crocodile");
    show("scorpion-lift");
    rig_.touch("lift");
    show_after("sting", 0.5, "scorpion-stings");
    rig_.settle();
    show("scorpion-give");
  }

  /// Lays the lowest card on the first free place, and stops before the last tap's animation.
  void lay_one() {
    if (rig_.has("ready")) rig_.tap("ready");
    rig_.tap("card-0");
    const auto moves = rig_.enabled_moves();
    rig_.touch(*std::find_if(moves.begin(), moves.end(),
                             [](const std::string& id) { return id.starts_with("place"); }));
  }

  void lay(int cards) {
    for (int card = 0; card < cards; ++card) {
      lay_one();
      rig_.settle();
    }
  }

  void building_together() {
    const pyramidsis::Options options{.symbols = true};
    rig_.open(options, deal(options, 3));
    show_after("flip", 0.7, "deal");
    rig_.settle();
    show("handover");
    taps({"ready", "card-2"});
    show("first-card");
    lay(4);
    taps({"card-3"});
    show("seven-across");
    lay(6);
    taps({"card-1"});
    show("building");
    lay(9);
    lay_one();
    show_after("capstone", 0.9, "capstone");
    rig_.settle();
    show("results-pyramidsis");
  }

  void building_alone() {
    const pyramidsis::Options open{.cards = pyramidsis::small_deck, .open_hands = true};
    rig_.open(open, deal(open, 3));
    rig_.settle();
    lay(6);
    lay_one();
    show_after("level-2", 0.3, "open-hands");

    const pyramidsis::Options solo{.players = 1, .cards = pyramidsis::small_deck};
    rig_.open(solo, deal(solo, 3));
    rig_.settle();
    lay(14);
    show("results-solo");
    rig_.context.plan.pyramidsis = {};
    Record tie = random_record<pyramidsis::Pyramidsis>({}, 0);
    while (tie.winners().size() < 2) tie = random_record<pyramidsis::Pyramidsis>({}, tie.seed + 1);
    std::copy_n(rig_.context.plan.players.begin(), 2, tie.seats.begin());
    rig_.open(scenes::results(rig_.context, {{0, std::make_shared<const Record>(tie)}}));
    rig_.wait(1.5);
    show("results-shared");
  }

  void against_the_computer() {
    scenes::Plan& plan = rig_.context.plan;
    rig_.open(scenes::setup(rig_.context));
    rig_.settle();
    taps({"seat-1", "priest"});
    show("player-computer");
    plan.return_match = true;
    plan.first_leg = {14, 12};
    const pyramidsis::Options options{.cards = pyramidsis::small_deck, .first = 1};
    rig_.open(options, deal(options, 5));
    show_after("level-1", 0.25, "computer-lays");
    rig_.settle();
    taps({"hint"});
    show("hint-pyramidsis");
    taps({"card-5"});
    while (rig_.scene() != "results")
      rig_.tap(rig_.enabled_moves().front() == "card-0" ? rig_.enabled_moves().back()
                                                        : rig_.enabled_moves().front());
    show("results-return");
    taps({"review"});
    show("review-pyramidsis");
  }

  void helped() {
    rig_.context.plan.players[1].bot.reset();
    rig_.context.plan.players[0].helps = {true, false, 2};
    rig_.context.family.taught = {};
    begin_ramses({ramses::Rules::Classic}, "cat boat duel");
    rig_.settle();
    taps({"draw", "pyramid-5", "lift"});
    show("first-scarab");
    taps({"understood", "pass", "pyramid-3", "lift", "pass"});
    rig_.keys({ui::Key::Next, ui::Key::Next});
    show("glimpses-and-focus");
    for (const char* topic : {"duel", "scorpion", "mummy"}) {
      rig_.open(scenes::explanation_dialog(rig_.context, topic));
      rig_.settle();
      show(std::string{"first-"} + topic);
      taps({"understood"});
    }
    rig_.context.plan.players[0].helps = {};
    rig_.context.family.taught = every_topic;
  }

  void round_the_table() {
    rig_.context.plan.round_table = true;
    begin_ramses({ramses::Rules::Classic, 4}, "cat duel boat");
    rig_.settle();
    win({"cat"});
    taps({"draw"});
    show("round-four");
    taps({"lift"});
    show("round-scarab");
    begin_ramses({ramses::Rules::Classic, 2, 8}, "cat scorpion");
    rig_.settle();
    win({"cat"});
    taps({"draw"});
    show("round-two");
    rig_.context.plan.round_table = false;
  }

  /// Opens a game of Grand that the pharaoh has played, up to its first card after `drawn`.
  void open_grand(int players, int drawn) {
    scenes::Plan& plan = rig_.context.plan;
    plan.grand = {players, 18, true};
    Record record = played_by_the_pharaoh(plan.deal(123456));
    const auto whole = std::get<Match<grand::Grand>>(record.match);
    Match<grand::Grand> match{plan.grand, whole.dealt()};
    for (const grand::Action action : whole.actions()) {
      if (!action.slide && drawn-- == 0) break;
      match.play(action);
    }
    record.match = match;
    rig_.open(scenes::table_for(rig_.context, record));
    rig_.settle();
  }

  void exploring() {
    rig_.open(scenes::beyond_scene(rig_.context));
    rig_.settle();
    show("more");
    taps({"grand", "sandstorms", "add-seat", "add-seat", "add-seat"});
    show("setup-grand");
    taps({"number", "digit-4", "digit-2"});
    show("number");
    taps({"backspace", "backspace", "done"});
    open_grand(5, 12);
    rig_.touch("draw");
    show_after("sandstorm", 1.1, "sandstorm");
    rig_.settle();
    taps({"hint"});
    show("grand-five");
    open_grand(5, 18);
    show("results-grand");
    taps({"review", "next-turn", "next-turn"});
    show("review-grand");
    open_grand(1, 5);
    taps({"draw"});
    show("grand-alone");
    open_grand(1, 18);
    show("results-alone");
  }

  void visit_stop(int number) {
    rig_.open(scenes::stop_dialog(rig_.context, rig_.context.expedition.at(number - 1)));
    rig_.settle();
  }

  void travelling() {
    scenes::Context& context = rig_.context;
    Profile& profile = context.family.profile_of(context.plan.players[0]);
    for (int stop = 0; stop < 17; ++stop) profile.stars[context.expedition[stop].id] = 3 - stop % 3;
    profile.days = {{20261207, {2}}, {20261212, {3, 9}}, {20261224, {0, 21}}, {20261225, {2}}};
    rig_.open(scenes::expedition_scene(context));
    rig_.settle();
    show("map-2");
    taps({"previous"});
    show("map-1");
    taps({"next", "next"});
    show("map-3");
    visit_stop(19);
    show("stop-match");
    taps({"close"});
    visit_stop(17);
    rig_.touch("play");
    show_after("find", 4, "trial");
    rig_.settle();
    visit_stop(20);
    show("stop-glass");
    taps({"play", "draw", "pyramid-1"});
    show("glass");
    visit_stop(23);
    taps({"play", "card-0"});
    show("puzzle");
    for (Rng rng; rig_.scene() != "results";) rig_.tap(rng.pick(rig_.enabled_moves()));
    show("stop-failed");
    const Stop& last = context.expedition.at(3);
    rig_.open(scenes::stop_results(context, last,
                                   played_by_the_pharaoh(last.game_for(context.plan.players[0]))));
    rig_.settle();
    show("stop-done");
    taps({"map", "back", "daily"});
    show("daily");
    taps({"pyramidsis"});
    lay(2);
    taps({"end-turn", "card-0"});
    show("daily-puzzle");
    context.plan.game = GameKind::Ramses;
  }

  void lessons() {
    rig_.context.family.taught.erase("lesson-junior");
    rig_.open(scenes::first_table(rig_.context));
    rig_.settle();
    show("lesson-offer");
    taps({"learn", "draw"});
    show("lesson");
    rig_.open(scenes::lessons_scene(rig_.context));
    rig_.settle();
    for (taps({"lesson-pyramidsis"}); rig_.scene() == "lesson";)
      rig_.tap(rig_.tree().suggestion.id);
    show("lesson-done");
    taps({"menu", "learn"});
    show("lessons");
  }

  void rules() {
    const std::array<scenes::Plan, 4> plans{
        {{.ramses = {ramses::Rules::Classic}},
         {.game = GameKind::Pyramidsis,
          .pyramidsis = {2, 21, pyramidsis::Ending::EmptyHand, true, true, true},
          .return_match = true},
         {.game = GameKind::Pyramidsis, .pyramidsis = daily_puzzle},
         {.game = GameKind::Grand, .grand = daily_search}}};
    std::set<std::string> titles;
    for (const scenes::Plan& plan : plans) {
      rig_.open(scenes::rules_dialog(rig_.context, plan));
      for (rig_.settle();; taps({"next"})) {
        if (titles.insert(rig_.node(rig_.has("rule") ? "rule" : "title").label).second)
          show("rules-" + std::to_string(titles.size()));
        if (!rig_.node("next").enabled()) break;
      }
      taps({"done"});
    }
  }

  void family() {
    scenes::Context& context = rig_.context;
    context.family.members.clear();
    context.shelf.add(random_record<ramses::Ramses>({.players = 4}, 1, 400));
    for (Seed seed = 0; seed < 3; ++seed)
      context.shelf.add(random_record<pyramidsis::Pyramidsis>({}, seed, 9));
    context.notices.push_back({"A damaged file was set aside. Its last good copy is used."});
    rig_.open(scenes::menu(context));
    rig_.wait(6);
    show("menu-continue");
    taps({"saved-games"});
    show("saved-games");
    taps({"done", "family"});
    show("family-empty");

    const std::string first = context.plan.players[0].name;
    context.family.members.push_back(
        {{Animal::Lion, SeatColour::Orange, first.empty() ? "Zoé" : first},
         {{{124, 57, {Level::Apprentice, Level::Scribe}}, {9, 4, {Level::Apprentice}}}},
         27,
         48,
         {20, 0, 33, 25, 40, 50, 43, 57, 50, 67, 60, 75, 83, 71},
         83});
    for (int member = 1; member < largest_family; ++member) {
      Player player = usual_player(member);
      player.name = std::string(first.empty() ? 3 : longest_name, static_cast<char>('L' + member));
      context.family.remember(player);
    }
    rig_.wait(0.5);
    show("family");
    taps({"member-0"});
    show("profile");
    taps({"look"});
    show("look");
    taps({"done", "helps", "guided", "glimpses-2"});
    show("helps");
    taps({"done", "delete"});
    show("delete");
    taps({"cancel", "back", "member-1"});
    show("profile-new");
    taps({"back", "back", "ramses", "seat-0", "family"});
    show("members");
  }

  Rig rig_;
  const Visit& visit_;
  /// Follows the slides, to know where the treasures are.
  ramses::Board board_;
};

}  // namespace

void tour(RigOptions options, bool long_names, const Visit& visit) {
  options.motion.speed = ui::Speed::Normal;
  Tour{options, long_names, visit}.run();
}

}  // namespace pyramides::testing
