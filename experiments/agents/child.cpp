#include "experiments/agents/child.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <thread>
#include <utility>

#include "formats/wire/json.hpp"
#include "models/agents/agent.hpp"

namespace ctlab {

namespace {

constexpr std::size_t kept_error_bytes = 400;
constexpr int exit_check_ms = 50;

[[noreturn]] void fail_to_spawn(const std::string& what, int code) {
  throw AgentFailure(fmt::format("cannot start {}: {}", what, std::generic_category().message(code)));
}

/// Ours, but Python's sets of strings keep one order, so that an agent which walks one repeats its play.
std::vector<std::string> child_environment() {
  const std::string hash_seed = "PYTHONHASHSEED=";
  std::vector<std::string> settings;
  for (char** setting = environ; *setting != nullptr; ++setting) settings.emplace_back(*setting);
  if (std::ranges::none_of(settings, [&](const std::string& each) { return each.starts_with(hash_seed); }))
    settings.push_back(hash_seed + '0');
  return settings;
}

std::vector<char*> null_ended_pointers(std::vector<std::string>& texts) {
  std::vector<char*> pointers(texts.size() + 1);
  std::ranges::transform(texts, pointers.begin(), [](std::string& text) { return text.data(); });
  return pointers;
}

/// Starts `command` in the process group `group`, or in a new one, with no descriptors but `streams`.
pid_t spawn_child(std::vector<std::string> command, const std::filesystem::path& folder, pid_t group,
                  const std::vector<int>& streams) {
  std::vector<std::string> environment = child_environment();
  const std::vector<char*> words = null_ended_pointers(command);
  const std::vector<char*> settings = null_ended_pointers(environment);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int target = 0;
  for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, target++);
  posix_spawn_file_actions_addclosefrom_np(&actions, target);
  if (!folder.empty()) posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setpgroup(&attributes, group);
  sigset_t signals;
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  sigaddset(&signals, SIGPIPE);  // The server ignores it, and that would be inherited.
  posix_spawnattr_setsigdefault(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);

  pid_t id = 0;
  const int code = posix_spawnp(&id, words[0], &actions, &attributes, words.data(), settings.data());
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  if (code != 0) fail_to_spawn('"' + command[0] + '"', code);
  return id;
}

/// Appends what waits in a pipe. False once its other end is closed.
bool read_waiting(int pipe, std::string& text) {
  std::array<char, 65'536> buffer;  // NOLINT(*-member-init): `read` fills it.
  const ssize_t count = read(pipe, buffer.data(), buffer.size());
  if (count > 0) text.append(buffer.data(), static_cast<std::size_t>(count));
  return count != 0;
}

void reap_child(pid_t id) {
  while (waitpid(id, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace

std::string printable_excerpt(std::string_view text, std::size_t max_bytes) {
  std::string line;
  for (const char byte : text.substr(0, max_bytes)) {
    const bool blank = static_cast<unsigned char>(byte) <= ' ' || byte == '\x7f';
    if (!blank) line += byte;
    if (blank && !line.empty() && line.back() != ' ') line += ' ';
  }
  if (line.ends_with(' ')) line.pop_back();
  if (text.size() > max_bytes) line += "...";
  return json::parse(json::print(line)).get<std::string>();  // Printing replaces what is not UTF-8.
}

void Child::Descriptor::reset(int number) {
  if (number_ >= 0) close(number_);
  number_ = number;
}

Child::Pipe::Pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_spawn("the program", errno);
  from.reset(ends[0]);
  into.reset(ends[1]);
}

Child::Group::~Group() {
  if (guard == 0) return;
  kill(-guard, SIGKILL);
  reap_child(guard);
  if (program == 0) return;
  kill(program, SIGKILL);  // It may have left the group.
  reap_child(program);
}

Child::Child(const std::vector<std::string>& command, const std::filesystem::path& folder,
             std::optional<std::string> label)
    : label_(std::move(label)) {
  // The guard leads the group, and kills it when the lifeline closes, however this process ends. Linux's
  // parent-death signal would not do: it comes when the starting thread ends, and spares grandchildren.
  group_.guard = spawn_child({"/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0"}, {}, 0,
                             {lifeline_.from.number()});
  group_.program = spawn_child(command, folder, group_.guard,
                               {input_.from.number(), output_.into.number(), errors_.into.number()});
  // Both ends of the input stay open here, so that writing to a program that has gone raises no SIGPIPE.
  lifeline_.from.reset();
  output_.into.reset();
  errors_.into.reset();
  for (const Descriptor* ours : {&input_.into, &output_.from, &errors_.from})
    fcntl(ours->number(), F_SETFL, O_NONBLOCK);
}

std::string Child::exchange(std::string line, Millis time_limit) {
  const auto deadline = Clock::now() + std::chrono::milliseconds(time_limit);
  line += '\n';
  std::string_view unsent = line;
  last_errors_.clear();
  error_bytes_ = 0;
  while (received_.find('\n') == std::string::npos) {
    if (received_.size() > max_line_bytes) fail("wrote a line of more than 64 KiB");
    if (error_bytes_ > max_error_bytes) fail("printed more than 16 MiB without answering");
    if (output_.from.number() < 0) fail_as_ended();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
    if (left <= 0) {
      fail(fmt::format("{} within {} s", unsent.empty() ? "no answer" : "did not read its input",
                       static_cast<double>(time_limit) / 1000));
    }
    // Something that the program started may hold its output open after it has ended.
    const bool ended = has_ended();
    const std::size_t before = received_.size();
    transfer(unsent, ended ? 0 : static_cast<int>(std::min<Millis>(left, exit_check_ms)));
    if (ended && received_.size() == before) fail_as_ended();
    if (!has_answered_) skip_banner();
  }
  has_answered_ = true;
  show("\n");
  const std::size_t end = received_.find('\n');
  if (!unsent.empty() || end + 1 < received_.size()) {
    fail(fmt::format("wrote \"{}\", where one line should answer each message; print to standard error",
                     printable_excerpt(received_, 100)));
  }
  return std::exchange(received_, {});
}

void Child::transfer(std::string_view& unsent, int wait_ms) {
  std::array<pollfd, 3> watched{{{unsent.empty() ? -1 : input_.into.number(), POLLOUT, 0},
                                 {output_.from.number(), POLLIN, 0},
                                 {errors_.from.number(), POLLIN, 0}}};
  if (poll(watched.data(), watched.size(), wait_ms) <= 0) return;
  if (watched[0].revents != 0) {
    const ssize_t count = write(input_.into.number(), unsent.data(), unsent.size());
    if (count > 0) unsent.remove_prefix(static_cast<std::size_t>(count));
  }
  if (watched[1].revents != 0 && !read_waiting(output_.from.number(), received_)) output_.from.reset();
  if (watched[2].revents != 0) read_errors();
}

void Child::skip_banner() {
  const std::size_t last = received_.rfind('\n', received_.find(R"("type")"));
  if (last == std::string::npos) return;
  note_errors(std::string_view(received_).substr(0, last + 1));
  received_.erase(0, last + 1);
}

void Child::read_errors() {
  std::string text;
  if (errors_.from.number() >= 0 && !read_waiting(errors_.from.number(), text)) errors_.from.reset();
  note_errors(text);
}

void Child::show(std::string_view text) {
  if (!label_) return;
  // Whole lines in one write, since other programs print at the same time.
  std::string lines;
  for (const char byte : text) {
    if (byte != '\n') {
      unshown_ += byte;
    } else if (!unshown_.empty()) {
      lines += fmt::format("[{}] {}\n", *label_, std::exchange(unshown_, {}));
    }
  }
  std::fwrite(lines.data(), 1, lines.size(), stderr);
}

void Child::note_errors(std::string_view text) {
  show(text);
  last_errors_ += text;
  error_bytes_ += text.size();
  if (last_errors_.size() <= kept_error_bytes) return;
  // Whole lines, unless the last is longer than what is kept.
  const std::size_t cut = last_errors_.size() - kept_error_bytes;
  const std::size_t line_end = last_errors_.find('\n', cut);
  last_errors_.erase(0, line_end < last_errors_.size() - 1 ? line_end + 1 : cut);
}

bool Child::has_ended() {
  int status = 0;
  if (!status_ && waitpid(group_.program, &status, WNOHANG) == group_.program) {
    status_ = status;
    group_.program = 0;
  }
  return status_.has_value();
}

void Child::await_end() {
  const auto deadline = Clock::now() + std::chrono::seconds(1);
  while (!has_ended() && Clock::now() < deadline) {
    read_errors();
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void Child::fail_as_ended() {
  await_end();
  if (!status_) fail("closed its standard output");
  const int status = *status_;
  if (WIFEXITED(status)) fail(fmt::format("exited with status {}", WEXITSTATUS(status)));
  fail(fmt::format("was ended by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status))));
}

void Child::fail(const std::string& cause) {
  read_errors();
  show("\n");
  const std::string errors = printable_excerpt(last_errors_, kept_error_bytes);
  throw AgentFailure(errors.empty() ? cause : cause + "; its standard error ends: " + errors);
}

void Child::dismiss() {
  input_.into.reset();
  await_end();
  read_errors();
  show("\n");
}

}  // namespace ctlab
