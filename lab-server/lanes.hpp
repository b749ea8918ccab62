// Threads for work that waits on outside programs. Each lane has its own, so none holds up another.
#pragma once

#include <map>
#include <memory>

#include "lab-server/host.hpp"

namespace ctlab {

class Lanes {
 public:
  using Deliver = std::function<void(std::function<void()>)>;

  /// `deliver` gets what each piece of work returns, on the lane's thread.
  explicit Lanes(Deliver deliver);
  /// Does not wait: work that is still running ends with the process, and delivers nothing.
  ~Lanes();
  Lanes(const Lanes&) = delete;
  Lanes& operator=(const Lanes&) = delete;

  void run(int lane, Host::Work work);

 private:
  struct Gate;
  struct Lane;

  std::shared_ptr<Gate> gate_;
  std::map<int, std::shared_ptr<Lane>> lanes_;
};

}  // namespace ctlab
