// Independent pieces of work, spread over the cores.
#pragma once

#include <functional>

namespace ctlab {

/// Calls `work(0)` to `work(count - 1)`, each once, on `threads` threads; zero means one a core. Inside
/// another `parallel_for` it stays on its thread. If calls throw, it rethrows the exception of the lowest
/// index. So work that writes only its own result, and draws only from its own stream, gives the same on any
/// machine.
void parallel_for(int count, int threads, const std::function<void(int)>& work);

}  // namespace ctlab
