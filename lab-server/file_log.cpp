#include "lab-server/file_log.hpp"

#include "experiments/store/backup.hpp"

namespace ctlab {

namespace {

/// A copy costs more as the file grows; resting so many times as long keeps copying to 1% of the time.
constexpr int rest_factor = 100;

}  // namespace

FileLog::FileLog(SessionFile& file, std::filesystem::path path, std::filesystem::path backup,
                 std::function<void(const std::string&)> report)
    : file_(file),
      path_(std::move(path)),
      backup_(std::move(backup)),
      report_(std::move(report)),
      thread_([this](const std::stop_token& stop) { keep_backup(stop); }) {}

void FileLog::checkpoint() {
  file_.checkpoint();
  const std::scoped_lock lock(mutex_);
  due_ = true;
  wake_.notify_one();
}

void FileLog::keep_backup(const std::stop_token& stop) {
  using Clock = std::chrono::steady_clock;
  while (!stop.stop_requested()) {
    const Clock::time_point began = Clock::now();
    back_up();
    const auto rest =
        std::min<Clock::duration>((Clock::now() - began) * rest_factor, std::chrono::seconds(30));
    std::unique_lock lock(mutex_);
    wake_.wait_for(lock, stop, rest, [] { return false; });
    wake_.wait(lock, stop, [this] { return std::exchange(due_, false); });
  }
  back_up();
}

void FileLog::back_up() {
  try {
    refresh_backup(path_, backup_);
    if (std::exchange(failing_, false)) report_("The backup is being kept again.");
  } catch (const std::exception& error) {
    if (!std::exchange(failing_, true))
      report_(std::string("The session goes on without a fresh backup: ") + error.what());
  }
}

}  // namespace ctlab
