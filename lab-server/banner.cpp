#include "lab-server/banner.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>

#include "experiments/study/study_completion.hpp"
#include "game/phrases.hpp"
#include "lab-server/site.hpp"

namespace ctlab {

namespace {

std::string host_and_port(const ServeOptions& options, int port) {
  std::array<char, 256> machine{};
  gethostname(machine.data(), machine.size() - 1);
  std::string host = options.listen == "0.0.0.0" || options.listen == "::" ? machine.data() : options.listen;
  if (host.find(':') != std::string::npos) host = '[' + host + ']';
  return fmt::format("{}:{}", host, port);
}

std::string how_far(const Session& session) {
  if (!session.started()) return "the lobby";
  const SessionRecords records = records_of(session);
  std::vector<int> periods(session.schedule().groups.size());
  for (const RoundRecord& round : records.rounds)
    periods[round.group - 1] = round.practice ? 0 : round.period;
  const auto [slowest, fastest] = std::ranges::minmax(periods);
  const std::string finished =
      slowest == fastest ? fmt::to_string(slowest) : fmt::format("{} to {}", slowest, fastest);
  const std::string_view state = session.complete() ? "; it is complete"
                                 : session.paused() ? "; it is paused"
                                                    : "";
  return fmt::format("{} paid {} finished by each group, with {} in all{}", finished,
                     slowest == 1 && fastest == 1 ? "period" : "periods",
                     counted(records.rounds.size(), "round"), state);
}

std::string browser_lines(const ServeOptions& options, const std::string& host, const std::string& code) {
  std::string page = "http://" + host + '/';
  if (!options.public_url.empty()) {
    const PublicUrl url = PublicUrl::parse(options.public_url);
    page = url.origin + url.prefix;
  }
  return fmt::format(
      "In a browser\n  Seats     {0}?code={1}   (add &seat=NAME to name the seat)\n  Console   {0}?console\n",
      page, escaped_for_link(code));
}

}  // namespace

std::string banner(const StoredSession& stored, const ServeOptions& options, const Opening& opening) {
  const Session& session = stored.session;
  const std::string host = host_and_port(options, opening.port);
  const std::string address = "ws://" + host;
  const bool alone = options.listen == "127.0.0.1" && options.public_url.empty();
  std::string text =
      fmt::format("{} {} session {} of \"{}\" in {}\n", opening.resumed ? "Resuming the" : "New",
                  name_of(stored.kind()), stored.info.id, session.study().name, options.db);
  if (opening.resumed) text += fmt::format("  Reached   {}\n", how_far(session));
  text += fmt::format("  Address   {}{}\n", address,
                      alone ? "   (this PC only; for a lab, add --listen 0.0.0.0)" : "");
  text += fmt::format("  Code      {}\n  Secret    {}{}\n  Backup    {}\n", stored.info.code, opening.secret,
                      opening.resumed ? "   (earlier secrets still work)" : "", opening.backup.string());
  text += opening.has_browser_client
              ? browser_lines(options, host, stored.info.code)
              : "In a browser: not built. Run ./run web, and start the server again.\n";
  text += fmt::format("In a window\n  Seats     ctlab-client {} --code {} --label NAME\n", address,
                      stored.info.code);
  text += fmt::format("  Console   ctlab-client {} --console --secret {}\n", address, opening.secret);
  if (session.started()) return text;
  if (options.auto_start)
    return text + fmt::format("It starts when every seat is ready; the study has {}.\n",
                              session.study().open_seats());
  return text + fmt::format("Start it in the console, or with: ctlab console {} --secret {} start\n", address,
                            opening.secret);
}

}  // namespace ctlab
