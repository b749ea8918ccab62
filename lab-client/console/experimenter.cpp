#include "lab-client/console/experimenter.hpp"

#include <boost/algorithm/string/trim.hpp>

#include "lab-client/console/look.hpp"
#include "lab-client/panels/notice.hpp"

namespace ctlab::client::console {

Experimenter::Experimenter(Network& network, std::function<void()> wake, SignIn form)
    : link_(network, std::move(wake)), form_(std::move(form)) {
  if (!form_.address.empty() && !form_.secret.empty()) sign_in();
}

void Experimenter::sign_in() {
  boost::algorithm::trim(form_.address);
  asking_ = false;
  unreachable_ = false;
  link_.open(form_.address, wire::ConsoleHello{.secret = form_.secret});
}

void Experimenter::ask_again(const std::string& problem) {
  link_.close();
  dashboard_ = {};
  asking_ = true;
  form_.problem = problem;
  form_.focused = false;
}

void Experimenter::hear(const News& news, Millis now) {
  dashboard_.hear(news, now);
  if (std::holds_alternative<Offline>(news)) unreachable_ = true;
  if (std::holds_alternative<BadAddress>(news))
    ask_again("That is not an address such as ws://192.168.0.2:8080.");
  const auto* goodbye = std::get_if<wire::Goodbye>(std::get_if<wire::ServerMessage>(&news));
  if (goodbye == nullptr) return;
  if (goodbye->reason != wire::Goodbye::Reason::wrong_code)
    return ask_again("The connection was closed: " +
                     (goodbye->detail.empty() ? name_of(goodbye->reason) : goodbye->detail));
  form_.secret.clear();
  ask_again("That is not the console's secret. The code that participants join with does not open it.");
}

void Experimenter::draw_connecting(const Canvas& canvas) {
  const std::string hint =
      unreachable_ ? form_.address + " does not answer. Is ctlab serve running there? Still trying."
                   : form_.address;
  if (notice_panel(canvas, canvas.bounds(),
                   {"connecting", Icon::clock, "Connecting to the server", hint, "", "connecting.back"})) {
    ask_again("");
  }
}

void Experimenter::listen(Assets& assets, Millis now) {
  for (const News& news : link_.take_news()) {
    hear(news, now);
    if (const auto* message = std::get_if<wire::ServerMessage>(&news)) assets.hear(*message);
  }
}

void Experimenter::draw(Frame& frame, Box area) {
  listen(*frame.assets, frame.now);
  const Canvas canvas(frame, texts_, area);
  if (asking_) {
    if (sign_in_panel(canvas, form_)) sign_in();
    return;
  }
  if (!dashboard_.ready()) return draw_connecting(canvas);
  for (const wire::ClientMessage& message : dashboard_.draw(canvas)) {
    if (const auto* order = std::get_if<wire::Order>(&message)) {
      link_.send(*order);
    } else {
      link_.ask(message);
    }
  }
  for (const wire::Fetch& fetch : frame.assets->take_fetches()) link_.ask(fetch);
}

}  // namespace ctlab::client::console
