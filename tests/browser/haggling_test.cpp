// The `haggle` template in a real browser: a person types, and the dialogue agent answers.
#include <regex>

#include "tests/browser/lab.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {
namespace {

/// The last sum of whole dollars in a text, or 0.
int last_dollars(const std::string& text) {
  const std::regex sum(R"(\$(\d{1,3}(,\d{3})+|\d+))");
  std::string digits = "0";
  for (std::sregex_iterator found(text.begin(), text.end(), sum), end; found != end; ++found)
    digits = found->str(1);
  std::erase(digits, ',');
  return std::stoi(digits);
}

/// Waits until the agent has answered `said`, and this seat can act.
Layout await_reply(Tab& tab, const std::string& said) {
  Layout layout;
  REQUIRE(testing::eventually([&] {
    layout = tab.await("turn.");
    const bool delivered =
        layout.texts("chat.messages").find(said) != std::string::npos && !layout.has("chat.unsent");
    return delivered &&
           (layout.has("act.accept") || (layout.has("turn.talk") && layout.has("act.walk-away")));
  }));
  return layout;
}

Layout say_and_listen(Tab& tab, const std::string& line) {
  tab.type(line);
  tab.press_enter();
  return await_reply(tab, line);
}

}  // namespace

TEST_CASE("a person haggles to a deal by typing in a browser") {
  Lab lab({.shipped = "haggle"});
  Tab tab(lab.chromium, lab.link());
  Layout layout = await_reply(tab, "");
  const int listed = last_dollars(layout.texts("haggle.listed"));
  const bool buying = layout.has("haggle.target");
  tab.click("chat.field");
  say_and_listen(tab, buying ? "Hi, is it still available?" : "Hi, yes, it is still for sale.");
  const int opening = buying ? listed * 6 / 10 : listed;
  layout = say_and_listen(tab, "How about $" + std::to_string(opening) + "?");
  int price = last_dollars(layout.texts("chat.messages"));
  tab.photograph("haggling-1024x768");

  if (!layout.has("act.accept"))
    layout = say_and_listen(tab, "OK, $" + std::to_string(price) + " works for me.");
  if (layout.has("act.accept")) {
    price = last_dollars(layout.texts("haggle.offer"));
    tab.click("act.accept");
  } else {
    tab.click("haggle.price");
    tab.type("$" + std::to_string(price));
    tab.press_enter();
    tab.click("confirm.yes");
  }
  tab.click("likeness.4");
  tab.click("likeness.send");
  layout = tab.await("act.continue");
  CHECK(last_dollars(layout.texts("result.deal")) == price);
  CHECK((price > 0 && price <= listed));
  tab.photograph("haggling-result-1024x768");

  const StoredSession stored = read_session(lab.folder.path("session.db"));
  const Bargain& bargain = stored.session.matches().front().bargain;
  const Side side = buying ? buyer_side : seller_side;
  CHECK(bargain.fate() == Fate::agreed);
  CHECK(*latest_offer(bargain.history()) == Terms(Price{static_cast<double>(price)}));
  CHECK(*latest_remark<Likeness>(bargain.asides(), side) == Likeness{4});
  CHECK(latest_remark<Message>(bargain.asides(), other(side)) != nullptr);
  tab.click("act.continue");
  tab.await_text("Round 2 of 4");
  check_quiet(tab, "http://" + lab.host() + '/');
}

}  // namespace ctlab::browser
