#include <algorithm>
#include <filesystem>

#include "experiments/content/assets.hpp"
#include "experiments/content/facts.hpp"
#include "experiments/session/screens.hpp"
#include "experiments/study/review.hpp"
#include "experiments/study/templates.hpp"
#include "tests/experiments/content/samples.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/places.hpp"

using namespace ctlab;
using namespace ctlab::testing;

namespace {

constexpr auto chinese_font = "/usr/share/fonts/truetype/wqy/wqy-microhei.ttc";

std::string warnings_about(const Study& study) {
  std::string all;
  for (const std::string& warning : review_study(study).warnings) all += warning + "\n";
  return all;
}

/// Filled in as the study plans them.
std::string instructions_read(const Study& study, int condition) {
  std::string text;
  for (const wire::Document& page : study.conditions[condition].content.instructions)
    text += plain_text(filled_in(page, facts_of(study, condition, nullptr)));
  return text;
}

}  // namespace

TEST_CASE("a condition inherits each part, replaces it or switches it off") {
  const Study study = content_study(
      "consent = \"c.md\"\ninstructions = [\"one.md\", \"c.md\"]\nquiz_attempts = 3\ntime.quiz = 60",
      {{"c.md", "Agree?"},
       {"one.md", "# A\n![](a.png)\n# B"},
       {"two.md", "![](b.png)"},
       {"a.png", small_png()},
       {"b.png", other_png()}},
      condition_section("a") + condition_section("b") +
          "consent = false\ninstructions = \"two.md\"\ntime.quiz = 0\n");
  const Content& first = study.conditions[0].content;
  const Content& second = study.conditions[1].content;
  CHECK(plain_text(first.consent) == "Agree?\n");
  CHECK(first.instructions.size() == 3);
  CHECK(second.consent.empty());
  CHECK(second.quiz_attempts == 3);
  CHECK(study.conditions[0].time.quiz == 60'000);

  // A seat can fetch only its own condition's images, and learns no file's name.
  const std::string asset = second.instructions.at(0).at(0).asset;
  CHECK(asset.find_first_not_of("0123456789abcdef") == std::string::npos);
  CHECK(second.assets == std::map<std::string, std::string>{{asset, "b.png"}});
  CHECK_FALSE(first.assets.contains(asset));

  CHECK(review_study(study).differences ==
        std::vector<Difference>{
            {"time.quiz", {"60 s", "no limit"}},
            {"consent", {"1 page, 1 word, 0 images (c.md)", "none"}},
            {"instructions",
             {"3 pages, 3 words, 1 image (one.md, c.md)", "1 page, 0 words, 1 image (two.md)"}}});
}

TEST_CASE("an image is found from its document's folder, on disk and in the stored study") {
  const Scratch scratch;
  scratch.write("common/my view.png", small_png());
  scratch.write("study/text/i.md", "![](../../common/my%20view.png)");
  const Study study = load_study(scratch.write(
      "study/study.toml", "periods = 1\ninstructions = 'text\\i.md'\n" + condition_section("a")));
  const std::string asset = study.conditions[0].content.instructions.at(0).at(0).asset;
  const Study stored = parse_study(study.files, study.games);
  CHECK(stored.hash == study.hash);
  REQUIRE(asset_for(stored, 0, asset) != nullptr);
  CHECK(*asset_for(stored, 0, asset) == small_png());
}

TEST_CASE("an image that a window could not show is refused with its line") {
  std::string wide = small_png();
  wide[18] = '\x20';  // The width's second byte.
  const auto read = [&](const std::string& address) {
    return content_study("instructions = \"i.md\"", {{"i.md", "Look:\n\n![](" + address + ")"},
                                                     {"gif.png", "GIF89a"},
                                                     {"cut.png", small_png().substr(0, 900)},
                                                     {"wide.png", wide}});
  };
  CHECK_THROWS_WITH(read("gif.png"), Mentions("i.md:3: gif.png is not a PNG or JPEG image"));
  CHECK_THROWS_WITH(read("cut.png"), Mentions("i.md:3: cut.png is damaged or cut short"));
  CHECK_THROWS_WITH(read("wide.png"), Mentions("i.md:3: wide.png is 8240 by 50 pixels"));
  CHECK_THROWS_WITH(read("none.png"), Mentions("i.md:3: none.png: it is not among the study's files"));
  CHECK_THROWS_WITH(read("https://example.org/a.png"),
                    Mentions("i.md:3: an image must be a file of the study"));
  CHECK_THROWS_WITH(read("/pictures/a.png"),
                    Mentions("i.md:3: \"/pictures/a.png\" ties the study to one computer"));
}

TEST_CASE("a mistake in naming a part is refused with its line") {
  std::string pages;
  for (int page = 0; page < 101; ++page) pages += "# Page\n";
  const StudyFiles files{
      {"empty.md", "<!-- later -->"}, {"pages.md", pages}, {"big.md", std::string(150'000, 'a')}};
  const std::pair<std::string, std::string> cases[] = {
      {"consent = true", "study.toml:2: consent must be a file's name in quotes, a list of them, or false"},
      {"consent = \"\"", "study.toml:2: consent must name a file; for none, write consent = false"},
      {"quiz = \"none.toml\"", "study.toml:2: none.toml: it is not among"},
      {"debriefing = \"empty.md\"", "empty.md:1: the file has no text"},
      {"instructions = \"pages.md\"", "study.toml:2: the instructions have 101 pages"},
      {R"(instructions = ["big.md", "big.md"])",
       "study.toml:2: the files of instructions hold more than 256 KB"},
      {"quiz_attempts = -1", "study.toml:2: quiz_attempts must be a whole number from 0 to 100"},
      {"font = \"pages.md\"", "study.toml:2: pages.md is not a whole TrueType or OpenType font"}};
  for (const auto& [setting, message] : cases)
    CHECK_THROWS_WITH(content_study(setting, files), Mentions(message));
}

TEST_CASE("check warns of unfilled places, and of words that would give the game away") {
  const StudyFiles files{{"c.md", "Run by [Fill in: lab]."},
                         {"i.md", "![A board](a.png)"},
                         {"a.png", small_png()},
                         {"q.toml", "[[questions]]\nid = \"chips_used\"\nkind = \"text\"\ntext = \"Why?\""}};
  const std::string settings =
      "consent = \"c.md\"\ninstructions = \"i.md\"\nquestionnaire = \"q.toml\"\ntexts.facts.paid.all = \"All "
      "games.\"";
  const std::string warnings =
      warnings_about(content_study(settings, files, condition_section("t", "table")));
  CHECK_THAT(warnings, Mentions("consent (c.md) still has places marked [FILL IN"));
  CHECK_THAT(warnings, Mentions(R"(instructions (i.md) says "board" to condition "t")"));
  CHECK_THAT(warnings, Mentions(R"(questionnaire (q.toml) says "chips" to condition "t")"));
  CHECK_THAT(warnings, Mentions(R"(text "facts.paid.all" says "games")"));
  CHECK_THAT(warnings, Mentions(R"(text "facts.paid.all" leaves out {count})"));
  CHECK_THAT(warnings_about(content_study(settings, files)), !Mentions(" says "));
}

TEST_CASE("Greek and Chinese texts and a font pass through a study unchanged") {
  StudyFiles files{
      {"i.md", "# Οδηγίες\n\n共有{periods}轮。"},
      {"q.toml",
       "[[questions]]\nid = \"q\"\ntext = \"Πόσοι;\"\nchoices = [\"三\", \"τρία\"]\nanswer = \"τρία\""}};
  const std::string settings = "instructions = \"i.md\"\nquiz = \"q.toml\"\ntexts.act.accept = \"接受\"\n";
  CHECK_THAT(warnings_about(content_study(settings, files)),
             Mentions("uses 7 characters that the built-in font lacks: 。 (U+3002), 三 (U+4E09)"));
  if (!std::filesystem::exists(chinese_font)) {
    WARN("skipped: fonts-wqy-microhei is not installed");
    return;
  }
  const std::string font = files["f.ttc"] = contents_of(chinese_font);
  const Study study = content_study(settings + "font = \"f.ttc\"", files);
  CHECK(instructions_read(study, 0) == "Οδηγίες\n共有3轮。\n");
  CHECK(study.conditions[0].content.quiz.at(0).shown.choices == std::vector<std::string>{"三", "τρία"});
  const wire::Wording wording = wording_of(study, 0);
  CHECK(wording.texts.at("act.accept") == "接受");
  REQUIRE(asset_for(study, 0, wording.font) != nullptr);
  CHECK((*asset_for(study, 0, wording.font) == font));
  CHECK_THAT(warnings_about(study), !Mentions("font"));
  CHECK((characters_missing(U"aЖ轮\U0001F600", font) == U"\U0001F600"));
  CHECK_THROWS_WITH(check_font(font.substr(0, font.size() / 2), "f"), Mentions("not a whole"));
}

TEST_CASE("the shipped conditions read as much as each other, and can pass their quizzes") {
  const Study study = parse_study(template_files("three-views"));
  const auto words = [&](int condition) {
    return static_cast<double>(std::ranges::count(instructions_read(study, condition), ' '));
  };
  for (int index = 0; index < 3; ++index) {
    const Content& content = study.conditions[index].content;
    CHECK(content.instructions.size() == 4);
    CHECK(words(index) == Approx(words(0)).epsilon(0.05));
    CHECK_THAT(instructions_read(study, index), !Mentions("{"));
    CHECK(flaws_in(content.quiz, {{"reading", "3"},
                                  {"without_deal", "2"},
                                  {"sum", "15"},
                                  {"after_rejection", "2"},
                                  {"payment_basis", "1"}})
              .empty());
  }
  const Content play = parse_study(template_files("play")).conditions.at(0).content;
  CHECK((play.consent.empty() && play.instructions.empty() && play.quiz.empty()));
}
