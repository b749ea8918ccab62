// The participant's or the experimenter's program in a browser tab. page.js makes one, and asks for its
// frames.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include "lab-client/console/experimenter.hpp"
#include "lab-client/participant.hpp"
#include "lab-client/ui/layout_text.hpp"
#include "lab-client/web/display.hpp"
#include "lab-client/web/input.hpp"

namespace ctlab::client {
namespace {

using emscripten::val;

Millis page_time() { return static_cast<Millis>(emscripten_get_now()); }

class Tab {
 public:
  /// `page` has the server's `address`, and the functions `redraw` and `openLink`.
  explicit Tab(val page) : page_(std::move(page)) { connect_clipboard(); }

  /// `seats` is the `Seats` of seats.js.
  void take_part(const std::string& code, const std::string& label, const std::string& outside_id,
                 const val& seats) {
    Platform platform;
    platform.token = [seats](const std::string& for_code, const std::string& for_label) {
      return seats.call<std::string>("claim", for_code, for_label, random_token());
    };
    platform.wake = [this] { wake(); };
    platform.overhear = [seats](const wire::ServerMessage& message) {
      if (const auto* welcome = std::get_if<wire::Welcome>(&message))
        seats.call<void>("confirm", welcome->label, welcome->session);
      const auto* goodbye = std::get_if<wire::Goodbye>(&message);
      if (goodbye != nullptr && goodbye->reason == wire::Goodbye::Reason::wrong_code)
        seats.call<void>("forget");
    };
    JoinForm form{.address = address(), .code = code, .label = label};
    form.outside_id = outside_id;
    form.asks_address = false;
    participant_.emplace(network_, std::move(platform), std::move(form));
  }

  void open_console(const std::string& secret) {
    experimenter_.emplace(
        network_, [this] { wake(); },
        console::SignIn{.address = address(), .secret = secret, .asks_address = false});
  }

  /// Returns the milliseconds until the picture changes by itself, or -1 if it does not.
  int compose(float width, float height, bool with_layout) {
    layout_.clear();
    Frame frame = display_.begin_frame(page_time());
    if (with_layout) frame.layout = &layout_;
    frame.open_link = [this](const std::string& link) { page_.call<void>("openLink", link); };
    display_.compose(frame, width, height, [this](Frame& on, Box area) {
      participant_ ? participant_->draw(on, area) : experimenter_->draw(on, area);
    });
    return static_cast<int>(frame.redraw_in ? std::max<Millis>(0, *frame.redraw_in) : -1);
  }

  bool paint() { return display_.paint(); }
  void restore() { display_.restore(); }
  [[nodiscard]] std::string layout(float density) const { return layout_text(layout_, density); }
  [[nodiscard]] std::string title() const {
    return participant_ ? participant_->title() : experimenter_->title();
  }
  [[nodiscard]] std::string secret() const { return experimenter_->secret(); }

 private:
  [[nodiscard]] std::string address() const { return page_["address"].as<std::string>(); }

  /// A hidden tab gets no frames. News left for one would pile up, and its countdowns would start late.
  void wake() {
    network_.after(0, [this] {
      Assets& assets = display_.assets();
      participant_ ? participant_->listen(assets, page_time()) : experimenter_->listen(assets, page_time());
      page_.call<void>("redraw");
    });
  }

  val page_;
  Display display_;
  Network network_;
  std::optional<Participant> participant_;
  std::optional<console::Experimenter> experimenter_;
  std::vector<Landmark> layout_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(tab) {
  emscripten::function("openWebGl", open_webgl);
  emscripten::class_<Tab>("Tab")
      .constructor<val>()
      .function("takePart", &Tab::take_part)
      .function("openConsole", &Tab::open_console)
      .function("compose", &Tab::compose)
      .function("paint", &Tab::paint)
      .function("restore", &Tab::restore)
      .function("layout", &Tab::layout)
      .function("title", &Tab::title)
      .function("secret", &Tab::secret);
}

}  // namespace ctlab::client
