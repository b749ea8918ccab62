// The experimenter's program, from the secret to the dashboard, on any platform.
#pragma once

#include "lab-client/console/dashboard.hpp"
#include "lab-client/console/sign_in.hpp"
#include "lab-client/link.hpp"

namespace ctlab::client::console {

/// Destroy it only once the network has stopped.
class Experimenter {
 public:
  /// Connects at once if the form has an address and a secret. `wake` asks for a frame, and is called on the
  /// network's thread.
  Experimenter(Network& network, std::function<void()> wake, SignIn form);

  /// Takes in the news without drawing, for a window that gets no frames.
  void listen(Assets& assets, Millis now);
  /// Takes in the news, and draws over `area` of the current Dear ImGui window.
  void draw(Frame& frame, Box area);

  [[nodiscard]] std::string title() const { return dashboard_.title(); }
  /// The secret in use; empty while the form asks for one.
  [[nodiscard]] std::string secret() const { return asking_ ? "" : form_.secret; }

 private:
  void sign_in();
  void ask_again(const std::string& problem);
  void hear(const News& news, Millis now);
  void draw_connecting(const Canvas& canvas);

  Link link_;
  SignIn form_;
  Dashboard dashboard_;
  Texts texts_;
  bool asking_ = true;
  bool unreachable_ = false;
};

}  // namespace ctlab::client::console
