// What arrives while a session runs: messages on the wire, and chat.
#include <fmt/format.h>

#include "experiments/study/templates.hpp"
#include "game/error.hpp"
#include "game/exchange_words.hpp"
#include "game/generator.hpp"
#include "models/dialogue/rule_parser.hpp"
#include "tests/fuzz/readers/readers.hpp"
#include "tests/lab/full_study.hpp"
#include "tests/lab/wire_script.hpp"

namespace ctlab::testing {

namespace {

constexpr auto argued_trails = R"(periods = 1
protocol = { kind = "reasons", turns = 8 }
games.private_goals = true
adviser = true
chat = true
human_likeness = true)";

constexpr auto assisted_job = R"(periods = 1
protocol = { kind = "alternating", turns = 4 }
elicitation = true
delegate = "proposer"
delegation = { most_questions = 3, pause = 0 }
affect = { mood = true, signals = true }
domains = [{ file = "bicycle.toml" }])";

constexpr auto haggling_once = "periods = 2\nprotocol.kind = \"haggling\"\nmatching.rule = \"partner\"";

const std::vector<std::shared_ptr<const Study>>& fuzzed_studies() {
  static const std::vector<std::shared_ptr<const Study>> studies{
      shared(visit_study()), study_with(argued_trails, condition_toml("task", 2)),
      study_with(assisted_job, condition_toml("task", 2), template_files("adviser")),
      shared(with_haggling(negotiation_study(), 6))};
  return studies;
}

/// The first byte chooses the study. The server must survive whatever follows, and its log must replay.
void read_client_messages(std::string_view input) {
  if (input.empty()) return;
  FakeLab lab(fuzzed_studies()[static_cast<unsigned char>(input.front()) % fuzzed_studies().size()]);
  try {
    replay_script(lab, lines_of_script(input));
    insist(lab.log.read().session.matches().size() == lab.session().matches().size(),
           "a replay has every round");
  } catch (const InputError& error) {
    insist(false, fmt::format("the server keeps errors to itself, as not \"{}\"", error.what()));
  }
}

std::vector<WireLine> recorded_lines(std::size_t study) {
  FakeLab lab(fuzzed_studies()[study]);
  return lines_of_script(record_script(lab));
}

std::vector<std::string> client_seeds() {
  std::vector<std::string> seeds;
  for (std::size_t study = 0; study < fuzzed_studies().size(); ++study) {
    std::string& seed = seeds.emplace_back(fmt::format("{}\n", study));
    for (const WireLine& line : recorded_lines(study)) {
      if (line.from_client) seed += fmt::format("{} > {}\n", line.seat, line.message);
    }
  }
  return seeds;
}

void read_server_message(std::string_view input) {
  const std::string printed = wire::encode(wire::decode_server_message(input));
  insist(!printed.empty(), "a message can be written again");
}

std::vector<std::string> server_seeds() {
  std::vector<std::string> seeds;
  for (std::size_t study = 0; study < fuzzed_studies().size(); ++study) {
    for (const WireLine& line : recorded_lines(study)) {
      if (!line.from_client && line.seat != 'B') seeds.push_back(line.message);
    }
  }
  return seeds;
}

void read_chat_lines(std::string_view input) {
  static const Game game = generate_games({}, 1, 1).front();
  std::vector<std::string> lines;
  while (!input.empty()) lines.emplace_back(take_part(input, '\n'));
  for (const std::string& line : lines) {
    const std::optional<Proposal> proposal = read_proposal(line, game, Side::proposer);
    insist(!proposal || proposal->flaw != Proposal::Flaw::none || proposal->exchange != Exchange{},
           "a draft exchanges something");
  }
  insist(dialogue::RuleParser().parse(lines).size() == lines.size(), "every line has an act");
}

/// Whatever a person writes, the dialogue agent answers and forfeits nothing.
void haggle_with_agent(std::string_view input) {
  static const auto study = study_with(
      haggling_once, condition_toml("task", 2, "agent_seats = { dialogue = 1 }\nagent_role = \"both\""));
  FakeLab lab(study, input.size() % 2);
  FakeSeat& person = lab.join("person");
  while (!input.empty() && person.peer)
    lab.act(person, wire::Say{Message{std::string(take_part(input, '\n'))}});
  insist(lab.reports.find("forfeits") == std::string::npos, "the agent plays on: " + lab.reports);
}

std::vector<std::string> chat_seeds() {
  return {
      "Hi! Is the iPhone 6 still for sale?\nHow old is it, and why are you selling?\n$1,200 is too much\n"
      "how about 1.2k\nI paid twelve hundred and fifty bucks\n€1.200,50 or 80k miles\nok, deal",
      "two reds for your blue\ncan I have your yellow? you get my 2 greens\n2r 1g for 1b\n"
      "all my triangles for your star\nI won't give a red or a green\n2 grün + 1 rot = 1 blau"};
}

}  // namespace

std::vector<Reader> message_readers() {
  return {{"client-messages", read_client_messages, client_seeds},
          {"server-messages", read_server_message, server_seeds},
          {"chat", read_chat_lines, chat_seeds},
          {"haggling", haggle_with_agent, chat_seeds}};
}

}  // namespace ctlab::testing
