// A seat's real panels with a mouse and a clock, but no window and no server.
#pragma once

#include "game/feedback.hpp"
#include "lab-client/seat.hpp"
#include "tests/lab-client/layout.hpp"

namespace ctlab::client {

class Desk {
 public:
  explicit Desk(float width = 1024, float height = 768);
  ~Desk();

  void hear(const News& news);
  /// Shows the screen and, unless told not to, waits until it takes clicks.
  void show(const wire::Screen& screen, bool settle = true);
  void show(const View& view) { show({.step = ++step_, .page = wire::RoundPage{.view = view}}); }
  void wait(Millis time);
  void click(Point point);
  /// Throws if there is no such thing on the screen.
  void click(const std::string& name);
  void drag(Point from, Point to);
  void type(const std::string& text);
  /// Takes an `ImGuiKey`, and an `ImGuiMod_` to hold meanwhile.
  void press(int key, int modifier = 0);
  void paste(const std::string& text);

  Layout layout;
  std::optional<Millis> redraw_in;
  std::vector<wire::Command> sent;  ///< All but traces.
  std::vector<wire::Command> traced;
  std::vector<wire::Fetch> fetches;

 private:
  void draw();

  Assets assets_{[this](int, int, const unsigned char*) { return this; }};
  Fonts fonts_;
  Seat seat_;
  Millis now_ = 1'000'000;
  int step_ = 100;
};

/// Board RGB / BRG / GBR with the goal at [2,2]. The proposer is at [0,0] with GGRB, and scores 100 alone;
/// the responder is at [1,1] with GY, and scores -5. If the proposer gives R they score -15 and 110.
Game small_game();

/// What `side` sees after `acts`, as the server would cut it. The table's cells are in reverse order.
View view_after(const Game& game, ViewKind kind, Side side, const std::vector<Act>& acts = {},
                Feedback feedback = {});

inline Act offer_of(const char* give, const char* take) {
  return {ActKind::offer, Exchange{Chips::parse(give), Chips::parse(take)}};
}

}  // namespace ctlab::client
