// ctlab fit, as a user runs it.
#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "game/random.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

using FitFlags = std::vector<std::string>;

Finished fit_text(const std::string& text, FitFlags flags = {}) {
  const Scratch scratch;
  flags.insert(flags.begin(), {"fit", scratch.write("c.csv", text)});
  return run_ctlab(flags);
}

nlohmann::json fit_json(const std::string& text, FitFlags flags = {}) {
  flags.emplace_back("--json");
  const Finished run = fit_text(text, flags);
  INFO(run.err);
  REQUIRE(run.status == 0);
  return nlohmann::json::parse(run.out);
}

std::string fit_refusal(const std::string& text, const FitFlags& flags = {}, int status = 1) {
  const Finished run = fit_text(text, flags);
  CHECK(run.status == status);
  CHECK(run.out.empty());
  return run.err;
}

double fitted(const nlohmann::json& fit, const std::string& feature, const std::string& key = "estimate") {
  return fit.at("coefficients").at(feature).at(key);
}

/// Four choices between x = `high` and x = `low`, of which three take the high one; bo's second does not.
std::string three_in_four(const std::string& header, const std::string& row,
                          const FitFlags& flags = {"0", "1"}, const FitFlags& values = {"0", "0.5"}) {
  std::string text = header;
  for (int line = 0; line < 8; ++line) {
    const int set = line / 2;
    const int high = line % 2;
    text +=
        fmt::format(fmt::runtime(row), fmt::arg("n", line + 1), fmt::arg("who", set < 2 ? "Zoë" : "bo"),
                    fmt::arg("set", set % 2), fmt::arg("chosen", flags[high == (set < 3 ? 1 : 0) ? 1 : 0]),
                    fmt::arg("x", values[high]));
  }
  return text;
}

const std::string plain_header = "subject,set,chosen,x\n";
const std::string plain_row = "{who},{set},{chosen},{x}\n";

/// The odds are 3, the information 4 * 3/16 * step^2, and the subjects' scores +-step/2.
void check_three_in_four(const nlohmann::json& fit, double step = 0.5) {
  CHECK(fit.at("status") == "converged");
  CHECK(fit.at("rank") == 1);
  CHECK(fit.at("loglik") == Approx(3 * std::log(0.75) + std::log(0.25)));
  CHECK(fit.at("coefficients").size() == 1);
  CHECK(fitted(fit, "x") * step == Approx(std::log(3)));
  CHECK(fitted(fit, "x", "se") * step == Approx(std::sqrt(4.0 / 3)));
  CHECK(fitted(fit, "x", "se_cluster") * step == Approx(4.0 / 3));
}

/// Unequal sets and subjects of two types, whose weights on x are 2 and -2.
std::vector<std::string> two_type_rows() {
  Random random(5);
  std::vector<std::string> rows;
  for (int subject = 0; subject < 40; ++subject) {
    for (int set = 0; set < 15 + subject % 7; ++set) {
      std::vector<double> values(2 + random.below(4));
      std::vector<double> odds;
      odds.reserve(values.size());
      for (double& x : values) odds.push_back(std::exp((subject % 4 == 0 ? -2 : 2) * (x = random.normal())));
      const int chosen = random.weighted(odds);
      for (int i = 0; i < std::ssize(values); ++i) {
        rows.push_back(
            fmt::format("p{},{},{:d},{}\n", subject * 37 % 101, 90 - 3 * set, i == chosen, values[i]));
      }
    }
  }
  return rows;
}

std::string choice_csv(const std::vector<std::string>& rows) {
  return fmt::format("{}{}", plain_header, fmt::join(rows, ""));
}

TEST_CASE("fit gives the closed form, however the file was saved") {
  const std::string text =
      GENERATE(three_in_four(plain_header, plain_row),
               // R's write.csv and write.csv2
               three_in_four("\"\",\"subject\",\"set\",\"chosen\",\"x\"\n",
                             "\"{n}\",\"{who}\",{set},{chosen},{x}\n", {"FALSE", "TRUE"}),
               three_in_four("\"\";\"subject\";\"set\";\"chosen\";\"x\"\n",
                             "\"{n}\";\"{who}\";{set};{chosen};{x}\n", {"0", "1"}, {"1,125", "1,6250"}),
               // Stata
               three_in_four(plain_header, plain_row, {"no", "yes"}, {"-.25", ".25"}),
               // Excel
               three_in_four("\xEF\xBB\xBFsep=;\r\nMy study;;;;;\r\nSubject;Set;Chosen;x;;\r\n",
                             "{who};{set};{chosen};{x};;\r\n", {"FALSCH", "WAHR"}, {"0", "0,5"}) +
                   ";;;;;\r\n",
               // pandas, after reading its own file
               three_in_four(",Unnamed: 0,subject,set,alt,chosen,x\n",
                             "{n},{n},{who},{set},a{n},{chosen},{x}\n", {"0.0", "1.0"}));
  CAPTURE(text);
  const auto fit = fit_json(text);
  check_three_in_four(fit);
  CHECK(fit.at("warnings").empty());
  CHECK(fit.at("types").at(0).at("share") == 1);
}

TEST_CASE("fit takes other names, other encodings, and features that are true or false") {
  check_three_in_four(fit_json(three_in_four("id,trial,pick,x,option\n", "{who},{set},{chosen},{x},o{n}\n"),
                               {"--subject", "id", "--set", "trial", "--chosen", "pick", "--alt", "option"}));
  check_three_in_four(fit_json(three_in_four(plain_header, plain_row, {"0", "1"}, {"FALSE", "TRUE"})), 1);
  const std::string windows = three_in_four(plain_header, "\xE9{who},{set},{chosen},{x}\n");
  CHECK_THAT(fit_refusal(windows), Mentions("c.csv:2: this is not UTF-8"));
  check_three_in_four(fit_json(windows, {"--encoding", "windows-1252"}));
  CHECK_THAT(fit_refusal(windows, {"--encoding", "runes"}), Mentions("no encoding \"runes\""));
}

TEST_CASE("fit prints a table") {
  CHECK_THAT(fit_text(three_in_four(plain_header, plain_row)).out,
             Mentions("4 choices by 2 subjects") && Mentions("2.197") && Mentions("[-31.7, 36.1]") &&
                 Mentions("-2.249"));
}

TEST_CASE("fit names collinear and constant features, and fits the rest") {
  const auto collinear =
      fit_json(three_in_four("subject,set,chosen,x,copy\n", "{who},{set},{chosen},{x},{x}\n"));
  check_three_in_four(collinear);
  CHECK_THAT(collinear.at("warnings").dump(), Mentions("copy = "));
  const auto named =
      fit_json(three_in_four("subject,set,chosen,x,interaction\n", "{who},{set},{chosen},{x},{x}\n"));
  CHECK_THAT(named.at("warnings").dump(), Mentions("interaction = ") && !Mentions("A:B"));

  const std::string text = three_in_four("subject,set,chosen,x,arm\n", "{who},{set},{chosen},{x},2\n");
  check_three_in_four(fit_json(text));
  CHECK_THAT(fit_json(text).at("warnings").dump(), Mentions("arm") && Mentions("write it as A:B"));
  CHECK(fitted(fit_json(text, {"--features", "x:arm"}), "x:arm") == Approx(std::log(3)));
  const Finished nothing = fit_text(text, {"--features", "arm", "--json"});
  CHECK(nothing.status == 1);
  CHECK(nlohmann::json::parse(nothing.out).at("status") == "failed");
}

TEST_CASE("fit says that perfect prediction has no estimate, and offers a penalty") {
  const std::string text = plain_header + "a,1,1,3\na,1,0,2\nb,1,0,1\nb,1,1,5\n";
  const auto fit = fit_json(text);
  CHECK(fit.at("status") == "separated");
  CHECK(fit.at("coefficients").empty());
  CHECK_THAT(fit_text(text).out, Mentions("SEPARATED") && Mentions("--penalty"));
  CHECK(fitted(fit_json(text, {"--penalty", "1"}), "x") > 0);
}

TEST_CASE("fit is the same for payoffs times 1e6 or shifted by 1e9") {
  check_three_in_four(fit_json(three_in_four(plain_header, plain_row, {"0", "1"}, {"0", "5e+05"})), 5e5);
  check_three_in_four(fit_json(three_in_four(plain_header, plain_row, {"0", "1"}, {"1e9", "1000000000.5"})));
}

TEST_CASE("fit is the same for shuffled rows, and for any number of threads") {
  std::vector<std::string> rows = two_type_rows();
  const FitFlags resampling{"--bootstrap", "50", "--folds", "5", "--seed", "3"};
  const std::string text = choice_csv(rows);
  Random(1).shuffle(rows);
  const auto fit = fit_json(text, resampling);
  const auto shuffled = fit_json(choice_csv(rows), resampling).flatten();
  const auto flat = fit.flatten();
  for (const auto& [key, value] : flat.items()) {
    if (value.is_number()) CHECK(shuffled.at(key).get<double>() == Approx(value.get<double>()).epsilon(1e-8));
  }
  const auto& interval = fit.at("coefficients").at("x").at("bootstrap");
  CHECK((interval.at("low") < fitted(fit, "x") && interval.at("high") > fitted(fit, "x")));
  CHECK(fit.at("held_out").at("loss") < fit.at("held_out").at("loss_chance"));

  for (const char* flag : {"--types=2", "--bootstrap=50"}) {
    CHECK(fit_json(text, {flag, "--folds=3", "--threads=1"}) ==
          fit_json(text, {flag, "--folds=3", "--threads=3"}));
  }
}

TEST_CASE("fit finds two types, and who is of which") {
  const auto fit = fit_json(choice_csv(two_type_rows()), {"--types", "2"});
  REQUIRE(fit.at("types").size() == 2);
  CHECK(fit.at("types")[0].at("share") == Approx(0.75).margin(0.01));
  CHECK(fitted(fit.at("types")[0], "x") == Approx(2).margin(0.5));
  CHECK(fitted(fit.at("types")[1], "x") == Approx(-2).margin(0.7));
  CHECK(fit.at("posteriors")[0].at("subject") == "p0");
  CHECK(fit.at("posteriors")[0].at("types")[1] > 0.99);
}

TEST_CASE("fit offers the pairwise estimator") {
  // 3 (1 - P)^2 + P^2 is least at P = 3/4.
  const auto fit = fit_json(three_in_four(plain_header, plain_row), {"--estimator", "pairwise"});
  CHECK(fitted(fit, "x") == Approx(2 * std::log(3)));
  CHECK(fit.at("squared_error") == Approx(3.0 / 16));
}

TEST_CASE("fit takes sets of 65,536, with one set a subject") {
  // One of two takes the single alternative with x = 1, so its odds against each other one are 65,535.
  std::string text = plain_header;
  for (int subject = 0; subject < 2; ++subject) {
    for (int i = 0; i < 65'536; ++i) text += fmt::format("{},1,{:d},{:d}\n", subject, i == subject, i == 0);
  }
  const auto fit = fit_json(text);
  CHECK(fitted(fit, "x") == Approx(std::log(65'535)));
  CHECK(fitted(fit, "x", "se") == Approx(std::sqrt(2)));
  CHECK(fitted(fit, "x", "se_cluster") == Approx(2));
}

TEST_CASE("fit refuses a bad set or cell with its line and its set") {
  const std::string start = plain_header + "a,1,1,3\na,1,0,2\n";
  const auto refusal = [&](const std::string& rows) { return fit_refusal(start + rows); };
  CHECK_THAT(refusal("b,7,0,1\nb,7,0,2\n"),
             Mentions("c.csv:4: set \"7\" of subject \"b\" has no chosen row"));
  CHECK_THAT(refusal("b,7,1,1\na,1,1,2\n"),
             Mentions("c.csv:5: set \"1\" of subject \"a\" has a second chosen row, after line 2"));
  for (const std::string cell : {"", "NA", ".", "lots", "Inf"}) {
    CHECK_THAT(refusal("b,7,1," + cell + "\n"),
               Mentions("c.csv:4: column \"x\"") && Mentions("set \"7\" of subject \"b\""));
  }
  CHECK_THAT(refusal("b,7,2,1\n"), Mentions("c.csv:4: column \"chosen\" should be 0 or 1"));
  CHECK_THAT(refusal(",7,1,1\n"), Mentions("c.csv:4: column \"subject\" should be an id"));
}

TEST_CASE("fit says what is wrong with a file of another shape") {
  CHECK_THAT(fit_refusal("subject,offer\n1,45\n"),
             Mentions("no column \"set\"") && Mentions("row of its own"));
  CHECK_THAT(fit_refusal(plain_header), Mentions("no rows"));
  CHECK_THAT(fit_refusal(plain_header + "a,1,1,3\na,2,1,4\n"), Mentions("every set has a single row"));
  CHECK_THAT(fit_refusal("subject,set,chosen,x,x\n"), Mentions("two features are called \"x\""));
  CHECK_THAT(fit_refusal(plain_header, {"--features", "y"}), Mentions("no column \"y\"; it has subject"));
  CHECK_THAT(fit_refusal(plain_header, {"--types", "0"}, 2), Mentions("--types should be from 1"));
  const std::string twice = three_in_four("subject,set,alt,chosen,x\n", "{who},{set},same,{chosen},{x}\n");
  CHECK_THAT(fit_json(twice).at("warnings").dump(), Mentions("names an alternative twice"));
}

TEST_CASE("fit reaches the published fit of real choices from their file") {
  const auto file = reference_file("data/choices/swissmetro.csv");
  if (!file) return;
  CHECK(fit_json(contents_of(*file)).at("loglik") == Approx(-5331.252).epsilon(0).margin(1e-3));
}

}  // namespace
}  // namespace ctlab::testing
