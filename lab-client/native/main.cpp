#include <CLI/CLI.hpp>
#include <boost/algorithm/string/predicate.hpp>
#include <cstdlib>
#include <sstream>
#include <thread>

#include "lab-client/console/experimenter.hpp"
#include "lab-client/native/desktop.hpp"
#include "lab-client/native/tokens.hpp"
#include "lab-client/native/window.hpp"
#include "lab-client/participant.hpp"

namespace ctlab::client {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_usage = 2;

struct Options {
  JoinForm form;
  bool console = false;
  std::string secret;
  bool machine_label = false;
  WindowShape shape;
  std::string layout_file;
};

void read_size(const std::string& text, WindowShape& shape) {
  std::istringstream in(text);
  char by = 0;
  in >> shape.width >> by >> shape.height;
  if (in.fail() || !in.eof() || (by != 'x' && by != 'X') || shape.width < 640 || shape.height < 480 ||
      shape.width > 8192 || shape.height > 8192) {
    throw CLI::ValidationError("--size", "give a size from 640x480 to 8192x8192, such as 1280x800");
  }
}

/// Runs the network for as long as it lives.
class NetworkThread {
 public:
  explicit NetworkThread(Network& network) : network_(network), thread_([&network] { network.run(); }) {}
  ~NetworkThread() {
    network_.stop();
    thread_.join();
  }

 private:
  Network& network_;
  std::thread thread_;
};

/// A participant's or the experimenter's, until the window is closed.
template <class Program>
void show(Program& program, Window& window, Network& network, const Options& options) {
  const NetworkThread thread(network);
  window.run(
      [&](Frame& frame, Box area) {
        program.draw(frame, area);
        window.set_title(program.title());
      },
      options.layout_file);
}

void open_console(const Options& options) {
  const char* variable = std::getenv("CTLAB_SECRET");
  const std::string secret = options.secret.empty() && variable != nullptr ? variable : options.secret;
  Window window(options.shape);
  Network network;
  console::Experimenter experimenter(network, Window::wake, {options.form.address, secret});
  show(experimenter, window, network, options);
}

void take_part(const Options& options) {
  JoinForm form = options.form;
  if (form.label.empty() && (options.machine_label || options.shape.kiosk)) {
    const std::string name = host_name();
    form.label = name.substr(0, name.find('.'));
  }
  Window window(options.shape);
  Tokens tokens;
  Network network;
  const auto token = [&](const std::string& code, const std::string& label) {
    return tokens.token(code, label);
  };
  Participant participant(network, {token, Window::wake}, form);
  show(participant, window, network, options);
}

/// A CLI11 check: the fault, or nothing.
std::string refuse_tls(const std::string& address) {
  if (!boost::algorithm::istarts_with(address, "wss://") &&
      !boost::algorithm::istarts_with(address, "https://"))
    return "";
  return "this program speaks only ws://; open https" + address.substr(address.find("://")) + " in a browser";
}

void declare_options(CLI::App& app, Options& options) {
  app.set_version_flag("--version", "ctlab-client " CTLAB_VERSION);
  app.footer(
      "Example:\n  ctlab-client ws://127.0.0.1:8080 --code 4821 --label A1\n"
      "  ctlab-client ws://127.0.0.1:8080 --code 4821 --kiosk\n"
      "  ctlab-client ws://127.0.0.1:8080 --console");
  app.add_option("address", options.form.address, "The server, as ws://HOST:PORT")->check(refuse_tls);
  app.add_option("--code", options.form.code, "The session's code");
  app.add_option("--label", options.form.label, "The seat's label; without one the server chooses");
  app.add_flag("--machine-label", options.machine_label, "Without --label, use this PC's name");
  app.add_flag("--kiosk", options.shape.kiosk, "Full screen until Ctrl+Shift+F12; implies --machine-label");
  CLI::Option* console = app.add_flag("--console", options.console, "Open the experimenter's console")
                             ->excludes("--code")
                             ->excludes("--label")
                             ->excludes("--machine-label");
  app.add_option("--secret", options.secret, "The console's secret; else that in CTLAB_SECRET")
      ->needs(console);
  app.add_option_function<std::string>(
         "--size", [&](const std::string& text) { read_size(text, options.shape); },
         "The window's size in pixels")
      ->type_name("WxH");
  app.add_option("--layout-file", options.layout_file,
                 "Keep a list of what is on the screen here, for scripts")
      ->type_name("FILE");
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app(
      "A participant's window, or the experimenter's console. It asks for whatever is not given here.",
      "ctlab-client");
  declare_options(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    std::ostringstream text;
    const bool asked_for = app.exit(error, text, text) == 0;
    tell_user(text.str(), asked_for ? Tone::plain : Tone::fault);
    return asked_for ? 0 : exit_usage;
  }
  if (options.console) {
    open_console(options);
  } else {
    take_part(options);
  }
  return 0;
}

}  // namespace
}  // namespace ctlab::client

int main(int argc, char** argv) {
  using namespace ctlab::client;
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    tell_user(std::string("ctlab-client: ") + error.what() + "\n", Tone::fault);
    return exit_failure;
  }
}
