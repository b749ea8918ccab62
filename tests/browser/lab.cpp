#include "tests/browser/lab.hpp"

#include "formats/files/csv.hpp"
#include "tests/lab-client/pages.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::browser {
namespace {

std::string write_lab_study(const testing::Scratch& folder, const Lab::Options& options) {
  using std::filesystem::copy;
  if (!options.shipped.empty()) {
    const auto made = testing::run_ctlab({"new", folder.path("study"), "--template", options.shipped});
    if (made.status != 0) throw std::runtime_error(made.err);
    return folder.path("study/study.toml");
  }
  copy(testing::source_path("tests/lab-client/visit"), folder.path("study"));
  copy(testing::source_path("tests/lab-client/translated"), folder.path("study/translated"));
  copy(testing::source_path("experiments/studies/task-vs-table/images/board.png"), folder.path("study"));
  copy(client::chinese_font, folder.path("study/font.ttc"));
  return folder.write("study/study.toml", R"(format = 1
name = "In a browser"
seed = 1
games.file = "games.jsonl"
payment = { currency = "EUR", show_up_fee = 5, starting_points = 50, per_point = 0.02 }
)" + options.study + R"(
[[conditions]]
name = "only"
view = "task"
seats = 2
simulated_seats = )" + std::to_string(options.simulated_seats));
}

std::vector<std::string> with_seed(std::vector<std::string> flags) {
  flags.insert(flags.end(), {"--seed", "1"});
  return flags;
}

}  // namespace

Lab::Lab(const Options& options)
    : chromium(options.chromium),
      server(write_lab_study(folder, options), folder.path("session.db"), with_seed(options.serve)) {}

std::string Lab::link(const std::string& parameters) const {
  return "http://" + host() + "/?layout&code=" + testing::Server::code + parameters;
}

Visit Lab::stored_visit(const std::string& label) const {
  const StoredSession stored = read_session(folder.path("session.db"));
  for (const Visit& visit : stored.session.visits()) {
    if (visit.label == label) return visit;
  }
  throw std::runtime_error("the session has no seat " + label);
}

std::vector<std::string> Lab::exported(const std::string& file,
                                       const std::vector<std::string>& columns) const {
  const testing::Scratch out;
  const auto finished = testing::run_ctlab({"export", folder.path("session.db"), "--out", out.path("data")});
  if (finished.status != 0) throw std::runtime_error(finished.err);
  const std::string text = testing::contents_of(out.path("data/" + file));
  std::vector<std::string> rows;
  for (CsvReader reader(text, file, columns); reader.next();) {
    std::string& row = rows.emplace_back();
    for (const std::string& name : columns) row += std::string(reader.text(reader.column(name))) + '|';
  }
  return rows;
}

void make_no_deal(Tab& tab) {
  const Layout layout = tab.await("act.");
  if (!layout.has("act.continue")) tab.click(layout.has("act.pass") ? "act.pass" : "act.reject");
  tab.click("act.continue");
}

void check_quiet(Tab& tab, const std::string& page) {
  for (const std::string& complaint : tab.complaints()) FAIL_CHECK(complaint);
  const std::string socket = "ws" + page.substr(std::string_view("http").size());
  int sockets = 0;
  for (const std::string& address : tab.addresses()) {
    INFO(address);
    CHECK((address.starts_with(page) || address.starts_with(socket)));
    sockets += address.starts_with(socket) ? 1 : 0;
  }
  CHECK(sockets > 0);
}

}  // namespace ctlab::browser
