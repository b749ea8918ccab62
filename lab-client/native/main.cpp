#include <CLI/CLI.hpp>
#include <cstdlib>
#include <iostream>
#include <sstream>
#include <thread>

#include "lab-client/console/experimenter.hpp"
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
  int width = 0;
  int height = 0;
  std::string layout_file;
};

void read_size(const std::string& text, Options& options) {
  std::istringstream in(text);
  char by = 0;
  in >> options.width >> by >> options.height;
  if (in.fail() || !in.eof() || (by != 'x' && by != 'X') || options.width < 640 || options.height < 480 ||
      options.width > 8192 || options.height > 8192) {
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
  Window window(options.width, options.height);
  Network network;
  console::Experimenter experimenter(network, Window::wake, {options.form.address, secret});
  show(experimenter, window, network, options);
}

void take_part(const Options& options) {
  Window window(options.width, options.height);
  Tokens tokens;
  Network network;
  const auto token = [&](const std::string& code, const std::string& label) {
    return tokens.token(code, label);
  };
  Participant participant(network, {token, Window::wake}, options.form);
  show(participant, window, network, options);
}

int run(int argc, char** argv) {
  Options options;
  CLI::App app(
      "A participant's window, or the experimenter's console. It asks for whatever is not given here.",
      "ctlab-client");
  app.set_version_flag("--version", "ctlab-client " CTLAB_VERSION);
  app.footer(
      "Example:\n  ctlab-client ws://127.0.0.1:8080 --code 4821 --label A1\n"
      "  ctlab-client ws://127.0.0.1:8080 --console");
  app.add_option("address", options.form.address, "The server, as ws://HOST:PORT");
  app.add_option("--code", options.form.code, "The session's code");
  app.add_option("--label", options.form.label, "The seat's label; without one the server chooses");
  CLI::Option* console = app.add_flag("--console", options.console, "Open the experimenter's console")
                             ->excludes("--code")
                             ->excludes("--label");
  app.add_option("--secret", options.secret, "The console's secret; else that in CTLAB_SECRET")
      ->needs(console);
  app.add_option_function<std::string>(
         "--size", [&](const std::string& text) { read_size(text, options); }, "The window's size in pixels")
      ->type_name("WxH");
  app.add_option("--layout-file", options.layout_file,
                 "Keep a list of what is on the screen here, for scripts")
      ->type_name("FILE");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : exit_usage;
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
  try {
    return ctlab::client::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "ctlab-client: " << error.what() << "\n";
    return ctlab::client::exit_failure;
  }
}
