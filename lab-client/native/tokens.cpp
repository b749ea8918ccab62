#include "lab-client/native/tokens.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "lab-client/connection/network.hpp"
#include "lab-client/native/desktop.hpp"

namespace ctlab::client {
namespace {

namespace fs = std::filesystem;

fs::path state_folder() {
  const std::pair<const char*, const char*> places[] = {
      {"XDG_STATE_HOME", "ctlab"}, {"LOCALAPPDATA", "ctlab"}, {"HOME", ".local/state/ctlab"}};
  for (const auto& [variable, below] : places) {
    const char* folder = std::getenv(variable);
    if (folder != nullptr && *folder != '\0') return utf8_path(folder) / below;
  }
  throw std::runtime_error("there is no home folder; set XDG_STATE_HOME");
}

/// Any text as a part of a file name, which no other text shares.
std::string escaped(const std::string& text) {
  std::string name;
  for (const unsigned char byte : text) {
    if ((byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') || byte == '.') {
      name += static_cast<char>(byte);
    } else {
      name += {'_', "0123456789abcdef"[byte / 16], "0123456789abcdef"[byte % 16]};
    }
  }
  return name;
}

}  // namespace

std::string Tokens::claim(const std::string& name) {
  const fs::path folder = state_folder();
  fs::create_directories((folder / name).parent_path());
  fs::permissions(folder, fs::perms::owner_all);
  std::string file;
  for (int window = 1; file.empty(); ++window) {
    const std::string candidate = (folder / name).string() + '-' + std::to_string(window);
    const std::string lock_file = candidate + ".lock";
    std::ofstream(lock_file, std::ios::app).close();
    lock_ = boost::interprocess::file_lock(lock_file.c_str());
    if (lock_.try_lock()) file = candidate;
  }
  std::string token;
  if (std::ifstream(file) >> token && token.size() == random_token().size()) return token;
  token = random_token();
  if (!(std::ofstream(file) << token << std::endl)) throw std::runtime_error("cannot write " + file);
  return token;
}

std::string Tokens::token(const std::string& code, const std::string& label) {
  const std::string name =
      "code-" + escaped(boost::algorithm::to_lower_copy(code)) + "/seat-" + escaped(label);
  if (name == name_) return token_;
  name_ = name;
  try {
    token_ = claim(name);
  } catch (const std::exception& error) {
    tell_user(std::string("ctlab-client: a restart will not return to this seat: ") + error.what() + "\n",
              Tone::fault);
    token_ = random_token();
  }
  return token_;
}

}  // namespace ctlab::client
