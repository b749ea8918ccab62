#include "experiments/store/amend.hpp"

#include "experiments/session/decide.hpp"
#include "experiments/store/backup.hpp"
#include "experiments/store/session_file.hpp"
#include "game/error.hpp"

namespace ctlab {

void amend_session(const std::filesystem::path& path, const wire::Order& order) {
  using Kind = wire::Order::Kind;
  if (order.kind != Kind::adjust && order.kind != Kind::withdraw && order.kind != Kind::drop &&
      order.kind != Kind::end) {
    throw InputError(name_of(order.kind) +
                     " needs a running server; a file takes adjust, withdraw, drop and end");
  }
  if (!std::filesystem::exists(path)) throw InputError(path.string() + ": there is no such session file");
  SessionFile file(path);
  StoredSession stored = file.read();
  const Decision decision = decide(stored.session, order, stored.clock);
  if (!decision.refusal.empty()) throw InputError(decision.refusal);
  file.append(decision.entries, stored.clock);
  if (const auto backup = backup_path(path, stored.info.id); std::filesystem::exists(backup))
    refresh_backup(path, backup);
}

}  // namespace ctlab
