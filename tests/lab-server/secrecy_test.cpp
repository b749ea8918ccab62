// Looks through everything that a seat is sent in a whole session of the shipped studies.
#include <algorithm>
#include <boost/algorithm/string/replace.hpp>

#include "experiments/study/study_file.hpp"
#include "experiments/study/templates.hpp"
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

/// All that the responder is sent in a round of `acts`, where the proposer's goal is at `other_goal`.
std::vector<std::string> sent_to_responder(const std::string& settings, const std::string& other_goal,
                                           const std::vector<Act>& acts) {
  const std::string game =
      R"({"board": ["YG", "BR"], "goal": [0, 1], "proposer": {"at": [0, 0], "chips": "R",)"
      R"("goal": )" +
      other_goal + R"(}, "responder": {"at": [0, 0], "chips": "GBY"}})";
  FakeLab lab(study_with("periods = 1\nprotocol.turns = 8\n" + settings + "\n[games]\nfile = 'g.jsonl'",
                         condition_toml("task-with-payoffs", 2), {{"g.jsonl", game}}));
  lab.fill(2);
  FakeSeat& responder = lab.seat_of(Side::responder);
  for (const Act& act : acts) REQUIRE(lab.act(lab.seat_of(responder.view().turn.value()), act).empty());
  REQUIRE(responder.view().ending);
  return responder.received;
}

TEST_CASE("what a seat is sent does not depend on the other's private goal") {
  const auto taking = [](ActKind kind, const char* take) {
    return Act{kind, Exchange{{}, Chips::parse(take)}};
  };
  const auto tells = [](const std::string& protocol, const std::vector<Act>& acts,
                        const std::string& preferences = "private") {
    const std::string settings = "protocol." + protocol + "\npreferences = '" + preferences + "'";
    return sent_to_responder(settings, "[1, 1]", acts) != sent_to_responder(settings, "[1, 0]", acts);
  };
  const Act offer = taking(ActKind::offer, "G");
  const Act ask{ActKind::ask_reason};
  const Act lacks_blue{.kind = ActKind::inform, .claim = {Claim::Kind::problem, 0}};
  CHECK(tells("kind = 'reasons'", {offer, {ActKind::accept}}, "open"));
  CHECK_FALSE(tells("kind = 'alternating'", {offer, taking(ActKind::offer, "B"), {ActKind::accept}}));
  CHECK_FALSE(tells("kind = 'reasons'", {offer, ask, {ActKind::withhold}, {ActKind::walk_away}}));
  CHECK_FALSE(
      tells("kind = 'reasons'", {offer, ask, lacks_blue, taking(ActKind::attack, "B"), {ActKind::concede}}));
}

/// Checks one view against the round that it shows, and counts the goals that the other side reveals in it.
int goals_revealed_in(const View& view, const Game& game) {
  REQUIRE(view.game->goal == game.goal_of(view.side));
  for (const Side side : both_sides) REQUIRE_FALSE(view.game->players[side].goal);
  REQUIRE(view.options.empty());
  REQUIRE_FALSE(view.course->other_no_deal);
  REQUIRE_FALSE((view.ending && view.ending->other));
  int revealed = 0;
  for (const Move& move : view.history) {
    const Claim& claim = move.act.claim;
    if (move.by == view.side || claim.kind != Claim::Kind::goal) continue;
    REQUIRE(Square{claim.subject, claim.detail} == game.goal_of(move.by));
    ++revealed;
  }
  return revealed;
}

TEST_CASE("in a whole session with private goals, a seat is sent the other's goal only in a claim") {
  StudyFiles files = template_files("reasons");
  boost::replace_all(files.at("study.toml"), "seats = 24", "seats = 4");
  FakeLab lab(std::make_shared<Study>(parse_study(files)), 5);
  lab.fill(8);
  lab.play_on();
  REQUIRE(lab.session().complete());
  const std::vector<Game>& games = lab.session().study().games;
  std::map<ProtocolKind, int> revealed;
  for (const FakeSeat& seat : lab.seats) {
    for (const std::string& text : seat.received) {
      const wire::ServerMessage message = wire::decode_server_message(text);
      const auto* screen = std::get_if<wire::Screen>(&message);
      const auto* page = screen == nullptr ? nullptr : std::get_if<wire::RoundPage>(&screen->page);
      if (page == nullptr) continue;
      const auto game = std::ranges::find(games, page->view.game->board, &Game::board);
      REQUIRE(game != games.end());
      revealed[page->view.course->protocol] += goals_revealed_in(page->view, *game);
    }
  }
  CHECK(revealed.at(ProtocolKind::alternating) == 0);
  CHECK(revealed.at(ProtocolKind::reasons) > 0);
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
