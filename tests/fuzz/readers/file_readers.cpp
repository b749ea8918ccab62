// The files that users write, or keep. Where one input holds several files, a form feed parts them.
#include <fmt/format.h>

#include <cmath>

#include "analysis/data/rounds_file.hpp"
#include "experiments/domains/domain_toml.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/study_file.hpp"
#include "experiments/study/templates.hpp"
#include "formats/files/dialogue_file.hpp"
#include "formats/files/game_drawing.hpp"
#include "formats/files/game_file.hpp"
#include "formats/files/genius_writer.hpp"
#include "formats/files/listing_file.hpp"
#include "formats/files/outcome_file.hpp"
#include "game/generator.hpp"
#include "models/agents/trained_model.hpp"
#include "models/choice_file.hpp"
#include "models/dialogue/model_file.hpp"
#include "models/frames/frames_file.hpp"
#include "tests/fuzz/readers/readers.hpp"
#include "tests/support/places.hpp"

namespace ctlab::testing {

namespace {

using Seeds = std::vector<std::string>;

std::string released(const std::string& name) { return contents_of(source_path("tests/released/1/" + name)); }

void read_game_lines(std::string_view input) {
  const std::vector<Game> games = parse_games(input, "games.jsonl");
  insist(format_games(parse_games(format_games(games), "again")) == format_games(games), "games read back");
  insist(!draw_game(games.front()).empty(), "a game can be drawn");
}

Seeds game_seeds() {
  return {format_games(generate_games({}, 2, 1)), format_games(generate_games({.own_goals = true}, 1, 1))};
}

/// Each setting of a template may join any other's. The files that they name are those of all templates.
void read_study_text(std::string_view input) {
  static StudyFiles files = [] {
    StudyFiles all = template_files(published_template);
    for (const StudyTemplate& each : study_templates()) all.merge(template_files(each.name));
    return all;
  }();
  files["study.toml"] = input;
  insist(review_study(parse_study(files)).games.count > 0, "a study plays something");
}

Seeds study_seeds() {
  return {
      "periods = 2\npractice.periods = 1\ngames = { count = 4, private_goals = true, rows = 3 }\n"
      "protocol = { kind = \"reasons\", turns = 8, seconds = 60, discount = 0.9, truthful = false }\n"
      "chat = { length = 100, per_minute = 5 }\nadviser = \"proposer\"\n"
      "matching = { rule = \"random-stranger\", group_size = 4, roles = \"fixed\" }\n"
      "agents = [{ name = \"a\", kind = \"boulware\", exponent = 0.5, think = { least = 1, most = 2 } }]\n"
      "conditions = [{ name = \"c\", view = \"task\", seats = 8, agent_seats = { a = 2 } }]\n",
      "periods = 2\nassignment.design = \"within\"\nmatching.rule = \"partner\"\ngames.count = 8\ntime = { "
      "propose = 60, result = 5 }\n"
      "payment = { currency = \"EUR\", show_up_fee = 5.00, points_per_unit = 50, round_to = 0.10 }\n"
      "analysis.primary = [\"accepted\"]\ntexts.\"act.reject\" = \"No\"\nfeedback.fate = false\n"
      "conditions = [{ name = \"a\", view = \"task\", seats = 4 }, { name = \"b\", view = \"table\", seats = "
      "4 }]\n",
      template_files("haggle").at("study.toml"),
      "periods = 1\nprotocol = { kind = \"alternating\", turns = 6 }\nelicitation = true\ndelegate = "
      "\"proposer\"\n"
      "affect = { mood = true, signals = true, support = \"responder\", tips = \"tips.toml\" }\n"
      "domains = [{ file = \"bicycle.toml\", proposer.reservation = 20 }]\n"
      "conditions = [{ name = \"c\", view = \"task\", seats = 2 }]\n"};
}

const StudyFiles& released_study() {
  static const StudyFiles files = [] {
    StudyFiles all;
    for (const auto& entry : std::filesystem::directory_iterator(source_path("tests/released/1/study")))
      all[entry.path().filename()] = contents_of(entry.path());
    return all;
  }();
  return files;
}

/// The first line names one file of a study: a document, its questions, texts, schedule or populations.
void read_study_part(std::string_view input) {
  StudyFiles files = released_study();
  const std::string name(take_part(input, '\n'));
  files[name] = input;
  insist(review_study(parse_study(files)).games.count > 0, "a study plays something");
}

Seeds study_part_seeds() {
  Seeds seeds;
  for (const auto& [name, bytes] : released_study()) seeds.push_back(fmt::format("{}\n{}", name, bytes));
  return seeds;
}

void read_toml_domain(std::string_view input) {
  const DomainScenario scenario(parse_domain_file(input, "domain.toml", DomainScale::points).facts);
  insist(std::isfinite(scenario.scores(scenario.outcome_count() - 1)[Side::proposer]), "a score is a number");
}

Seeds toml_domain_seeds() {
  const StudyFiles files = template_files("adviser");
  return {files.at("bicycle.toml"), files.at("job-contract.toml")};
}

void read_genius_files(std::string_view input) {
  const GeniusDomain genius = parse_genius_domain(take_part(input, '\f'), "domain.xml");
  const Profile profile = parse_genius_profile(take_part(input, '\f'), "profile.xml", genius).profile;
  for (const Outcome outcome : parse_outcomes(input, "bids.csv", genius))
    insist(std::isfinite(profile.utility(genius.domain, outcome)), "a utility is a number");
}

Seeds genius_seeds() {
  const GeniusDomain genius = as_genius_domain(Domain({{"Pay", {"low", "high"}}, {"Car", {"yes", "no"}}}));
  const Profile profile{.weights = {0.7, 0.3}, .evaluations = {{0, 1}, {1, 0.5}}, .reservation = 0.1};
  return {
      format_genius_domain(genius) + '\f' + format_genius_profile(genius, profile) + "\fPay,Car\nlow,no\n",
      R"(<negotiation_template><utility_space><objective index="0" name="root">
<issue index="1" name="Days" type="integer" lowerbound="1" upperbound="5"/>
<issue index="2" name="Share" type="real"><range lowerbound="0.2" upperbound="0.9"/></issue>
</objective></utility_space></negotiation_template>)"
      "\f"
      R"(<utility_space><objective index="0" name="root">
<issue index="1" name="Days" type="integer" lowerbound="1" upperbound="5">
<evaluator ftype="linear" slope="0.25" offset="0"/></issue>
<issue index="2" name="Share" type="real"><range lowerbound="0.2" upperbound="0.9"/>
<evaluator ftype="linear" parameter0="0" parameter1="1"/></issue>
<weight index="1" value="0.5"/><weight index="2" value="0.5"/></objective>
<discount_factor value="0.9"/><reservation value="0.2"/></utility_space>)"
      "\fDays;Share\n3;0,5\n"};
}

void read_frames_text(std::string_view input) {
  const std::string printed = frames::print_frames(frames::parse_frames(input, "frames.json"));
  insist(frames::print_frames(frames::parse_frames(printed, "again")) == printed, "frames read back");
}

void read_trained_model(std::string_view input) {
  const std::string printed = format_model(parse_model(input, "model.json"));
  insist(format_model(parse_model(printed, "again")) == printed, "a model reads back");
}

void read_talk_model(std::string_view input) {
  const dialogue::DialogueModel model = dialogue::parse_dialogue_model(input, "model.json");
  insist(model.parser.parse({"Hi", "Would you take $90?"}).size() == 2, "a model parses");
}

void read_rounds_table(std::string_view input) {
  static const std::vector<Game> games = parse_games(released_study().at("games.jsonl"), "games.jsonl");
  static_cast<void>(parse_rounds(input, "rounds.csv", games));
}

Seeds rounds_seeds() {
  return {released("trails/rounds.csv"),
          "My data\r\nCondition;Game;Proposer;Responder;Give;Take;Response\r\ntask;g1;a;b;R;Y;accept\r\n"};
}

void read_choices_table(std::string_view input) {
  static const Scratch folder;
  insist(read_choice_file(folder.write("choices.csv", std::string(input))).alternatives > 0,
         "there are choices");
}

Seeds choice_seeds() {
  return {
      "subject,set,alt,chosen,own,other\n1,1,a,1,2.5,3\n1,1,b,0,-1,1e2\n\"x y\",1,a,0,1,0\n\"x "
      "y\",1,b,1,0,1\n",
      "Title\n\nSubject;Set;Chosen;Own\n1;1;yes;1,5\n2;1;no;2\n1;1;no;1.200,5\n2;1;yes;0\n"};
}

void read_listing_table(std::string_view input) {
  for (const Listing& listing : parse_listings(input, "listings").listings)
    insist(listing.price > 0 && std::isfinite(listing.price), "a listing has a price");
}

Seeds listing_seeds() {
  return {
      "title,price,target,description,note,id\nOak table,\"$1,200\",850,Seats six.,You could deliver it.,t\n",
      "Title;Price;Target;Currency\nRad;1.200,50 €;900;EUR\n",
      R"([{"scenario": {"uuid": "S1", "category": "bike", "kbs": [
{"personal": {"Role": "buyer", "Target": 90}, "item": {"Title": "Bike", "Price": 150, "Description": ["Red"]}},
{"personal": {"Role": "seller", "Target": 150}, "item": {"Title": "Bike", "Price": 150, "Description": ["Red", "Old"]}}
]}, "events": []}])"};
}

void read_dialogue_table(std::string_view input) {
  for (const dialogue::Dialogue& each :
       dialogue::parse_dialogue_file(input, "talk.csv", dialogue::Labels::required))
    insist(each.texts.size() == each.labels.size(), "every text has a label");
}

std::function<Seeds()> just(const std::string& released_file) {
  return [released_file] { return Seeds{released(released_file)}; };
}

}  // namespace

std::vector<Reader> file_readers() {
  return {{"games", read_game_lines, game_seeds},
          {"studies", read_study_text, study_seeds},
          {"study-parts", read_study_part, study_part_seeds},
          {"domains", read_toml_domain, toml_domain_seeds},
          {"genius", read_genius_files, genius_seeds},
          {"frames", read_frames_text, just("frames.json")},
          {"models", read_trained_model, just("model.json")},
          {"dialogue-models", read_talk_model, just("dialogue-model.json")},
          {"rounds", read_rounds_table, rounds_seeds},
          {"choices", read_choices_table, choice_seeds},
          {"listings", read_listing_table, listing_seeds},
          {"dialogues", read_dialogue_table, just("dialogues.csv")}};
}

}  // namespace ctlab::testing
