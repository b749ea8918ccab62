#include "lab-server/lanes.hpp"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <mutex>
#include <thread>

namespace ctlab {

struct Lanes::Gate {
  std::mutex mutex;
  Deliver deliver;  ///< Empty once the lanes have closed.
};

struct Lanes::Lane {
  boost::asio::io_context queue{1};
};

Lanes::Lanes(Deliver deliver) : gate_(std::make_shared<Gate>()) { gate_->deliver = std::move(deliver); }

Lanes::~Lanes() {
  for (const auto& lane : lanes_) lane.second->queue.stop();
  const std::scoped_lock lock(gate_->mutex);
  gate_->deliver = nullptr;
}

void Lanes::run(int lane, Host::Work work) {
  std::shared_ptr<Lane>& own = lanes_[lane];
  if (!own) {
    own = std::make_shared<Lane>();
    std::thread([own] {
      const auto keep_running = boost::asio::make_work_guard(own->queue);
      own->queue.run();
    }).detach();
  }
  boost::asio::post(own->queue, [gate = gate_, work = std::move(work)] {
    std::function<void()> result = work();
    const std::scoped_lock lock(gate->mutex);
    if (gate->deliver) gate->deliver(std::move(result));
  });
}

}  // namespace ctlab
