// The participant's program, from the join form to the last screen, on any platform.
#pragma once

#include "lab-client/link.hpp"
#include "lab-client/panels/join.hpp"

namespace ctlab::client {

/// What the program asks of its platform.
struct Platform {
  /// The seat's secret for that session code and label, the same after a restart.
  std::function<std::string(const std::string& code, const std::string& label)> token;
  /// Asks for a frame. Called on the network's thread.
  std::function<void()> wake;
  /// If given, it is told every message of the server.
  std::function<void(const wire::ServerMessage&)> overhear;
};

/// Destroy it only once the network has stopped.
class Participant {
 public:
  /// Joins at once if the form has an address and a code.
  Participant(Network& network, Platform platform, JoinForm form);

  /// Takes in the news without drawing, for a window that gets no frames.
  void listen(Assets& assets, Millis now);
  /// Takes in the news, and draws over `area` of the current Dear ImGui window.
  void draw(Frame& frame, Box area);

  [[nodiscard]] std::string title() const { return seat_.texts().say("window.title"); }

 private:
  void join();
  void ask_again(const std::string& problem);
  void hear(const News& news, Millis now);
  void draw_goodbye(const Canvas& canvas);

  Platform platform_;
  Link link_;
  JoinForm form_;
  Seat seat_;
  bool asking_ = true;
  bool unreachable_ = false;
  std::optional<wire::Goodbye> goodbye_;
};

}  // namespace ctlab::client
