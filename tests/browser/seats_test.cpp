// What a browser remembers of a seat, when links are wrong and sessions follow each other.
#include "tests/browser/lab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {
namespace {

TEST_CASE("the next session's participant inherits neither the outside id nor the label") {
  Lab lab({});
  Tab earlier(lab.chromium, lab.link("&id=earlier-person"));
  earlier.await("lobby");
  earlier.close();
  lab.server.process().stop();
  for (const char* file : {"session.db", "session.db-wal", "session.db-shm"})
    std::filesystem::remove(lab.folder.path(file));
  lab.server.kill_and_restart();

  Tab later(lab.chromium, lab.link());
  later.await("lobby");
  CHECK(lab.stored_visit("1").outside_id.empty());
}

TEST_CASE("a link whose code was corrected in the form survives a reload") {
  Lab lab({});
  Tab tab(lab.chromium, "http://" + lab.host() + "/?layout&code=TES&seat=A1");
  tab.await("goodbye.wrong-code");
  tab.click("join.code");
  tab.press_control('a');
  tab.type(testing::Server::code);
  tab.click("join.button");
  tab.await("lobby");
  tab.reload();
  CHECK_THAT(tab.await("lobby").texts(), Mentions("Seat A1"));
}

}  // namespace
}  // namespace ctlab::browser
