#include "models/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace ctlab {

void parallel_for(int count, int threads, const std::function<void(int)>& work) {
  thread_local bool nested = false;
  std::atomic<int> next = 0;
  std::mutex failure_lock;
  int failed_at = count;
  std::exception_ptr failure;
  const auto take_work = [&] {
    // A single piece leaves the other cores to whatever it starts.
    const bool was_nested = std::exchange(nested, nested || count > 1 || threads == 1);
    for (int index = next++; index < count; index = next++) {
      try {
        work(index);
      } catch (...) {
        next = count;
        const std::lock_guard lock(failure_lock);
        if (index < failed_at) std::tie(failed_at, failure) = std::pair(index, std::current_exception());
      }
    }
    nested = was_nested;
  };
  if (threads == 0) threads = static_cast<int>(std::thread::hardware_concurrency());
  {
    std::vector<std::jthread> others;
    for (int i = 1; !nested && i < std::min(threads, count); ++i) others.emplace_back(take_work);
    take_work();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace ctlab
