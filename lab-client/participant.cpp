#include "lab-client/participant.hpp"

#include <algorithm>
#include <boost/algorithm/string/trim.hpp>

#include "lab-client/panels/notice.hpp"

namespace ctlab::client {

Participant::Participant(Network& network, Platform platform, JoinForm form)
    : platform_(std::move(platform)), link_(network, platform_.wake), form_(std::move(form)) {
  if (!form_.address.empty() && !form_.code.empty()) join();
}

void Participant::join() {
  for (std::string* field : {&form_.address, &form_.code, &form_.label}) boost::algorithm::trim(*field);
  std::string url = form_.address.find("://") == std::string::npos ? "ws://" + form_.address : form_.address;
  if (url.back() == '/' && std::count(url.begin(), url.end(), '/') == 3) url.pop_back();
  seat_ = {};
  asking_ = false;
  unreachable_ = false;
  goodbye_.reset();
  link_.open(url, {.code = form_.code,
                   .label = form_.label,
                   .token = platform_.token(form_.code, form_.label),
                   .outside_id = form_.outside_id});
}

void Participant::ask_again(const std::string& problem) {
  link_.close();
  asking_ = true;
  form_.problem = problem;
  form_.focused = false;
}

void Participant::hear(const News& news, Millis now) {
  seat_.hear(news, now);
  if (std::holds_alternative<Offline>(news)) unreachable_ = true;
  if (std::holds_alternative<BadAddress>(news)) ask_again("join.bad-address");
  const auto* goodbye = std::get_if<wire::Goodbye>(std::get_if<wire::ServerMessage>(&news));
  // The payment stays up, also if the next session's server answers.
  const bool ended = seat_.screen() && std::holds_alternative<wire::EndPage>(seat_.screen()->page);
  if (goodbye == nullptr || ended) return;
  using Reason = wire::Goodbye::Reason;
  // Another label is no cure for an id that has a seat.
  if (goodbye->reason == Reason::wrong_code ||
      (goodbye->reason == Reason::seat_taken && form_.outside_id.empty())) {
    ask_again("goodbye." + name_of(goodbye->reason));
  } else {
    goodbye_ = *goodbye;
  }
}

void Participant::draw_goodbye(const Canvas& canvas) {
  using Reason = wire::Goodbye::Reason;
  const std::string key =
      goodbye_->reason == Reason::seat_taken ? "goodbye.id-taken" : "goodbye." + name_of(goodbye_->reason);
  // Only a fault of the programs needs the server's own words, which are for the experimenter.
  const bool fault = goodbye_->reason == Reason::bad_message || goodbye_->reason == Reason::wrong_version;
  if (notice_panel(canvas, canvas.bounds(),
                   {key, Icon::attention, canvas.say("goodbye.title"), canvas.say(key),
                    fault ? goodbye_->detail : "", "goodbye.again"})) {
    join();
  }
}

void Participant::listen(Assets& assets, Millis now) {
  for (const News& news : link_.take_news()) {
    hear(news, now);
    const auto* message = std::get_if<wire::ServerMessage>(&news);
    if (message == nullptr) continue;
    assets.hear(*message);
    if (platform_.overhear) platform_.overhear(*message);
  }
  // The next piece of a large font does not wait for a frame.
  for (const wire::Fetch& fetch : assets.take_fetches()) link_.ask(fetch);
}

void Participant::draw(Frame& frame, Box area) {
  listen(*frame.assets, frame.now);
  const Canvas canvas(frame, seat_.texts(), area);
  if (asking_) {
    if (join_panel(canvas, form_)) join();
  } else if (goodbye_) {
    draw_goodbye(canvas);
  } else if (seat_.screen()) {
    if (const std::optional<wire::Command> command = seat_.draw(canvas)) link_.send(*command);
  } else if (notice_panel(
                 canvas, canvas.bounds(),
                 {"connecting", Icon::clock, canvas.say("connecting.title"),
                  canvas.say(unreachable_ ? "connecting.slow" : "connecting.hint"), "", "connecting.back"})) {
    ask_again("");
  }
  for (const wire::Fetch& fetch : frame.assets->take_fetches()) link_.ask(fetch);
}

}  // namespace ctlab::client
