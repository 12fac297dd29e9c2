#include "gallery/guide.hpp"
#include "support/party.hpp"

namespace pyramides::testing {
namespace {

class OnlineTour : public Guide {
 public:
  explicit OnlineTour(const Guide& guide) : Guide{guide}, party_{rig_.ether} {
    party_.rigs.push_back(&rig_);
    rig_.household.plan = {.players = rig_.household.plan.players};
    open_menu(rig_);
  }

  void host() {
    Rig& granny = party_.add("Mamie");
    party_.tap(rig_, {"host"});
    show("lobby");
    party_.knock(granny, rig_);
    show("knock");
    party_.tap(rig_, {"admit", "add-seat"});
    show("shared-seat");
    party_.tap(rig_, {"scribe", "game"});
    show("choice");
    party_.tap(rig_, {"grand", "done"});
    party_.seat(party_.add("Léon"), rig_);
    party_.seat(party_.add("Papi"), rig_, "watch");
    party_.rigs[2]->online.hang_up();
    open_menu(*party_.rigs[2]);
    show("lobby-full");
    party_.knock(party_.add("Zoé"), rig_);
    show("knock-for-a-seat");
    party_.tap(rig_, {"turn-away", "seat-3", "remove", "game", "ramses", "done", "play", "say"});
    show("say");
    party_.tap(rig_, {"close"});
    party_.tap(granny, {"say", "boo"});
    show("said");
    party_.wait(3);
    while (party_.mover() == &rig_) party_.play(1);
    open_menu(granny);
    show("awaiting");
    rig_.route->is_stalled = true;
    party_.wait(11);
    show("no-line");
    rig_.route->is_stalled = false;
    party_.wait(12);
    party_.tap(rig_, {"pause", "table"});
    show("lobby-in-game");
    open_menu(rig_);
  }

  void join() {
    Rig& host = party_.add("Tata");
    host.household.plan.game = GameKind::Pyramidsis;
    host.household.plan.options<pyramidsis::Pyramidsis>().cards = pyramidsis::small_deck;
    party_.tap(host, {"host", "seat-0", "free"});
    party_.tap(rig_, {"tables", "code"});
    rig_.send({ui::Typed{"https://pyramides.example.org/" + host.online.visit()->code()}});
    party_.wait(1);
    show("code");
    party_.tap(rig_, {"done", "person-0"});
    show("who");
    party_.tap(rig_, {"done"});
    if (rig_.scene() == "age") party_.tap(rig_, {"skip"});
    show("knocking");
    party_.tap(host, {"admit"});
    party_.seat(party_.add("Papa"), host);
    show("lobby-guest");
    party_.tap(host, {"play"});
    while (rig_.moves() < 5) party_.play(1);
    show("own-hand");
    while (party_.mover() != &rig_) party_.play(1);
    open_menu(rig_);
    show("menu-your-turn");
    party_.tap(rig_, {"your-turn"});
    show("tables");
    party_.tap(rig_, {"table-0"});
    party_.play();
    show("results-shared");
    party_.tap(host, {"table"});
    host.online.visit()->give_up();
    party_.tap(rig_, {"table"});
    party_.settle();
    show("table-closed");
    open_menu(rig_);
  }

  void watch() {
    Rig& host = party_.add("Maman");
    host.household.plan.game = GameKind::Pyramidsis;
    party_.tap(host, {"host", "seat-1", "scribe", "play"});
    party_.knock(rig_, host, "watch");
    party_.tap(host, {"admit"});
    while (rig_.moves() < 12) party_.play(1);
    show("shared-screen");
    party_.tap(rig_, {"pause", "table"});
    show("lobby-watcher");
    party_.tap(rig_, {"ask", "done"});
    if (rig_.scene() == "age") party_.tap(rig_, {"skip"});
    party_.tap(host, {"turn-away"});
    show("turned-away");
    open_menu(rig_);
  }

 private:
  void open_menu(Rig& rig) {
    rig.open(scenes::menu(rig.context));
    party_.settle();
  }

  Party party_;
};

}  // namespace

void tour_online(const Guide& guide) {
  OnlineTour tour{guide};
  tour.host();
  tour.join();
  tour.watch();
}

}  // namespace pyramides::testing
