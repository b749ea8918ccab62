// Looks through everything that a seat is sent in a whole session of the shipped studies.
#include <algorithm>

#include "experiments/study/study_file.hpp"
#include "tests/lab/fake_lab.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {
namespace {

/// Every word in keys and texts, in lower case, with a space on either side.
std::string words_sent(const FakeSeat& seat) {
  std::string all = " ";
  for (const std::string& message : seat.received) {
    for (const unsigned char letter : message) {
      if (std::isalnum(letter) != 0) {
        all += static_cast<char>(std::tolower(letter));
      } else if (all.back() != ' ') {
        all += ' ';
      }
    }
  }
  return all;
}

/// Plays the published study with a changed board text, and with each seat provoking refusals in mid-play.
void play_published(FakeLab& lab) {
  lab.fill(32);
  lab.play_on([&] { return lab.session().matches().size() > 60; });
  for (FakeSeat& seat : lab.seats) {
    lab.act(seat, Act{ActKind::offer, Exchange{Chips::parse("ZZZ"), {}}});
    lab.act(seat, Act{ActKind::offer, Cell{-1}});
    lab.disconnect(seat);
    lab.connect(seat);
  }
  lab.play_on();
  REQUIRE(lab.session().complete());
}

TEST_CASE("a table seat is sent nothing of the game, and a task seat no payoff table") {
  Study study = load_study(source_path("experiments/studies/task-vs-table/study.toml"));
  for (Condition& condition : study.conditions) condition.texts["task.anything"] = "Your chips";
  const Seed seed = 987654321;
  FakeLab lab(std::make_shared<Study>(study), seed);
  play_published(lab);

  int table_seats = 0;
  for (const FakeSeat& seat : lab.seats) {
    const Visit& visit = lab.session().visit(*lab.session().find_label(seat.hello.label));
    const std::string sent = words_sent(seat);
    const auto has = [&](const std::string& word) {
      return sent.find(' ' + word + ' ') != std::string::npos;
    };
    const bool table = lab.session().condition_of(visit).view == ViewKind::table;
    table_seats += table ? 1 : 0;

    // Each word that one kind of seat must not get, the other does get: so the search can find it.
    for (const char* word :
         {"game", "board", "chips", "goal", "give", "take", "scoring", "movement", "task"}) {
      INFO(word);
      REQUIRE(has(word) == !table);
    }
    for (const char* word : {"options", "cell", "no deal true"}) {
      INFO(word);
      REQUIRE(has(word) == table);
    }
    if (table) {
      for (const char* word :
           {"chip", "colour", "color", "square", "squares", "trails", "path", "exchange"}) {
        INFO(word);
        REQUIRE_FALSE(has(word));
      }
    }
    REQUIRE_FALSE(has(std::to_string(seed)));
    for (const Game& game : study.games) REQUIRE_FALSE(has(game.id));
    const auto names_another = [&](const FakeSeat& other) {
      return &other != &seat && has("bot " + other.hello.label.substr(4));
    };
    REQUIRE(std::ranges::none_of(lab.seats, names_another));
  }
  CHECK(table_seats == 16);
}

TEST_CASE("a task seat learns scores only when its round has ended") {
  FakeLab lab(study_with("periods = 3", condition_toml("task", 4)));
  lab.fill(4);
  lab.play_on();
  int endings = 0;
  for (const std::string& message : lab.seats.front().received) {
    const bool ending = message.find("\"ending\"") != std::string::npos;
    endings += ending ? 1 : 0;
    CHECK((message.find("\"own\"") != std::string::npos) == ending);
  }
  CHECK(endings == 3);
}

TEST_CASE("cells are shuffled anew for each round, and all views offer the same choices") {
  FakeLab lab(study_with("periods = 1\n[games]\ncount = 1",
                         condition_toml("table", 4) + condition_toml("task-with-payoffs", 2)));
  lab.fill(6);
  std::set<std::vector<std::pair<Score, Score>>> orders;
  std::set<std::multiset<std::pair<Score, Score>>> choices;
  for (const FakeSeat& seat : lab.seats) {
    if (seat.view().side != Side::proposer) continue;
    std::vector<std::pair<Score, Score>> shown;
    for (const Option& option : seat.view().options) shown.emplace_back(option.own, option.other);
    orders.insert(shown);
    choices.emplace(shown.begin(), shown.end());
  }
  CHECK(orders.size() == 3);
  CHECK(choices.size() == 1);
}

}  // namespace
}  // namespace ctlab::testing
