#include "tests/browser/chromium.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

namespace ctlab::browser {
namespace {

constexpr int reply_seconds = 60;

/// Open both ways, so that neither side waits for the other to open it.
std::FILE* open_fifo(const std::string& path) {
  std::FILE* fifo = mkfifo(path.c_str(), 0600) == 0 ? std::fopen(path.c_str(), "r+e") : nullptr;
  if (fifo == nullptr) throw std::runtime_error("cannot make " + path);
  return fifo;
}

std::vector<std::string> chromium_command(const testing::Scratch& folder,
                                          const std::vector<std::string>& flags) {
  std::vector<std::string> command{"sh",
                                   "-c",
                                   R"(exec chromium "$@" 3<"$0/commands" 4>"$0/replies")",
                                   folder.path(),
                                   "--headless",
                                   "--remote-debugging-pipe",
                                   "--user-data-dir=" + folder.path("profile"),
                                   "--no-sandbox",  // It has none for root, as in a container.
                                   "--disable-dev-shm-usage",
                                   "--no-first-run",
                                   "--no-startup-window",
                                   "--disable-extensions",
                                   "--use-angle=swiftshader",
                                   "--enable-unsafe-swiftshader",
                                   "--disable-background-networking",
                                   "--disable-component-update",
                                   "--no-proxy-server",
                                   "--host-resolver-rules=MAP " + lab_host + " 127.0.0.1, MAP * ~NOTFOUND"};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

}  // namespace

Chromium::Chromium(const std::vector<std::string>& flags)
    : commands_(open_fifo(folder_.path("commands")), std::fclose),
      replies_(open_fifo(folder_.path("replies")), std::fclose),
      process_(chromium_command(folder_, flags),
               {"XDG_CONFIG_HOME=" + folder_.path("config"), "XDG_CACHE_HOME=" + folder_.path("cache")}) {}

Chromium::~Chromium() {
  // At the pipe's end it closes down in order, and leaves nothing that still writes to the profile.
  commands_.reset();
  process_.wait(10);
}

Json Chromium::call(const std::string& session, const std::string& method, const Json& parameters) {
  Json command{{"id", ++calls_}, {"method", method}, {"params", parameters}};
  if (!session.empty()) command["sessionId"] = session;
  const std::string text = command.dump() + '\0';
  std::fwrite(text.data(), 1, text.size(), commands_.get());
  std::fflush(commands_.get());
  Json message = receive();
  for (; message.value("id", 0) != calls_; message = receive()) events_.push_back(std::move(message));
  if (message.contains("error")) throw std::runtime_error(method + " failed: " + message["error"].dump());
  return message["result"];
}

std::vector<Json> Chromium::events(const std::string& session, const std::string& method) const {
  std::vector<Json> found;
  for (const Json& event : events_) {
    if (event.value("sessionId", "") == session && event.value("method", "") == method)
      found.push_back(event["params"]);
  }
  return found;
}

Json Chromium::receive() {
  pollfd replies{fileno(replies_.get()), POLLIN, 0};
  const auto whole = [&] {
    std::array<char, 65536> bytes{};
    while (unread_.find('\0') == std::string::npos && poll(&replies, 1, 200) > 0)
      unread_.append(bytes.data(), std::max<ssize_t>(0, read(replies.fd, bytes.data(), bytes.size())));
    return unread_.find('\0') != std::string::npos;
  };
  testing::eventually([&] { return whole() || !process_.running(); }, reply_seconds);
  const std::size_t end = unread_.find('\0');
  if (end == std::string::npos) throw std::runtime_error("Chromium does not answer:\n" + process_.err());
  Json message = Json::parse(unread_.substr(0, end));
  unread_.erase(0, end + 1);
  return message;
}

}  // namespace ctlab::browser
