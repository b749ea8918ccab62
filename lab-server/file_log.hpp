// The log of a real server: the session file, and a backup of it that a thread keeps fresh.
#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

#include "lab-server/log.hpp"

namespace ctlab {

class FileLog final : public Log {
 public:
  /// `report` is called on the backup's thread.
  FileLog(SessionFile& file, std::filesystem::path path, std::filesystem::path backup,
          std::function<void(const std::string&)> report);

  [[nodiscard]] StoredSession read() const override { return file_.read(); }
  void append(std::span<const Entry> entries, Millis clock) override { file_.append(entries, clock); }
  void prove_room() override { file_.prove_room(); }
  void checkpoint() override;

 private:
  void keep_backup(const std::stop_token& stop);
  void back_up();

  SessionFile& file_;
  std::filesystem::path path_;
  std::filesystem::path backup_;
  std::function<void(const std::string&)> report_;
  bool failing_ = false;

  std::mutex mutex_;
  std::condition_variable_any wake_;
  bool due_ = false;
  std::jthread thread_;  ///< Last, so that it ends first. It makes a final copy as it does.
};

}  // namespace ctlab
