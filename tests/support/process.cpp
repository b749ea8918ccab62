#include "tests/support/process.hpp"

#include <fcntl.h>
#include <regex.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <thread>

namespace ctlab::testing {

namespace {

/// The strings as the null-ended array that exec takes.
std::vector<char*> c_strings(const std::vector<std::string>& strings) {
  std::vector<char*> pointers;
  pointers.reserve(strings.size() + 1);
  for (const std::string& text : strings) pointers.push_back(const_cast<char*>(text.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

std::optional<std::string> first_group(const std::string& text, const std::string& pattern) {
  regex_t compiled;
  if (regcomp(&compiled, pattern.c_str(), REG_EXTENDED | REG_NEWLINE) != 0) {
    throw std::runtime_error("bad pattern: " + pattern);
  }
  std::array<regmatch_t, 2> groups{};
  const bool found = regexec(&compiled, text.c_str(), groups.size(), groups.data(), 0) == 0;
  regfree(&compiled);
  if (!found) return std::nullopt;
  return groups[1].rm_so < 0 ? "" : text.substr(groups[1].rm_so, groups[1].rm_eo - groups[1].rm_so);
}

}  // namespace

bool eventually(const std::function<bool()>& condition, double seconds) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
  return true;
}

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment) {
  std::vector<std::string> line{"env"};
  line.insert(line.end(), environment.begin(), environment.end());
  line.insert(line.end(), command.begin(), command.end());
  const std::vector<char*> arguments = c_strings(line);
  const std::string out_file = output_.write("out", "");
  const std::string err_file = output_.write("err", "");
  id_ = fork();
  if (id_ < 0) throw std::runtime_error("cannot start " + command.front());
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
  dup2(open(out_file.c_str(), O_WRONLY), STDOUT_FILENO);
  dup2(open(err_file.c_str(), O_WRONLY), STDERR_FILENO);
  execvp(arguments.front(), arguments.data());
  _exit(127);
}

Process::~Process() {
  // Asked first, so that a program such as Xvfb can remove its lock files.
  if (running() && kill(id_, SIGTERM) == 0 && wait(2) < 0) stop(SIGKILL);
}

std::string Process::out() const { return contents_of(output_.path("out")); }

std::string Process::err() const { return contents_of(output_.path("err")); }

bool Process::running() {
  int status = 0;
  if (!status_ && waitpid(id_, &status, WNOHANG) == id_) {
    status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  }
  return !status_;
}

int Process::wait(double seconds) {
  eventually([&] { return !running(); }, seconds);
  return status_.value_or(-1);
}

int Process::stop(int signal) {
  if (running()) kill(id_, signal);
  return wait();
}

std::string Process::await(const std::string& pattern, double seconds) {
  std::optional<std::string> found;
  eventually(
      [&] {
        const bool alive = running();
        found = first_group(out() + err(), pattern);
        return found || !alive;
      },
      seconds);
  if (!found) throw std::runtime_error("no \"" + pattern + "\" in:\n" + out() + err());
  return *found;
}

Finished run_ctlab(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(), program("ctlab"));
  Process process(arguments);
  const int status = process.wait();
  return {status, process.out(), process.err()};
}

}  // namespace ctlab::testing
