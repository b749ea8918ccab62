// The adviser in a real browser, on the board of `small_game`, against a simulated participant.
#include "tests/browser/lab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {

TEST_CASE("a finger works the adviser in a browser, whose advice outlasts a reload") {
  Lab lab({.study = R"(periods = 1
protocol = { kind = "alternating", turns = 6 }
preferences = "private"
adviser = true
)",
           .simulated_seats = 1});
  Tab tab(lab.chromium, lab.link(), {.touch = true});
  tab.click("prepare.ready");
  tab.click("topic.0");
  tab.click("explore.share");

  const std::string advice = tab.await("advice.use").texts("adviser");
  tab.reload();
  CHECK(tab.await("advice.use").texts("adviser") == advice);
  tab.click("plot.bid");
  CHECK_THAT(tab.await("plot.draft").texts("advice.bid"), Mentions("Chosen"));
  tab.photograph("adviser-1024x768");
  tab.click("advice.tab.estimate");
  tab.await_text("Where their goal may be");

  tab.click("act.walk-away");
  tab.click("confirm.yes");
  tab.click("act.continue");
  tab.await("end");
  check_quiet(tab, "http://" + lab.host() + '/');
}

}  // namespace ctlab::browser
