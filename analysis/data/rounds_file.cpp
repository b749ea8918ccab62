#include "analysis/data/rounds_file.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/replace.hpp>
#include <set>

#include "analysis/data/acts_file.hpp"
#include "analysis/data/round_cells.hpp"
#include "experiments/study/sha256.hpp"
#include "formats/files/csv_number.hpp"

namespace ctlab {

namespace {

std::string fold_case(const std::string& name) { return boost::to_lower_copy(name, std::locale::classic()); }

class RoundsParser {
 public:
  RoundsParser(std::string_view text, const std::string& file_name, const std::vector<Game>& games,
               const std::vector<NamedScenario>& domains)
      : file_name_(file_name),
        csv_(text, file_name, {"condition", "game", "proposer", "responder", "give", "take", "response"}),
        games_(games),
        domains_(domains),
        play_{csv_.column("give"), csv_.column("take"), csv_.column("response"), csv_.find("offer")},
        content_hash_(column("session") ? "" : sha256(text)) {
    for (const Game& game : games) games_by_name_.emplace(fold_case(game.id), &game);
  }

  Rounds parse() && {
    note_missing_columns();
    while (csv_.next()) {
      if (text_of("protocol").empty() ||
          read_word<ProtocolKind>(csv_, needed("protocol")) == ProtocolKind::one_shot) {
        data_.rounds.push_back(read_round());
      } else {
        data_.negotiations.push_back(read_negotiation());
      }
    }
    if (data_.sessions.empty()) throw InputError(file_name_ + ": there are no rounds under the header");
    if (wrong_scores_ > 0) {
      note(
          fmt::format("{} recorded scores differ from the rules in games.jsonl, the first on line {}. The "
                      "analysis follows the rules; check their scoring and movement",
                      wrong_scores_, first_wrong_line_));
    }
    check_groups();
    return std::move(data_);
  }

 private:
  std::optional<int> column(const std::string& name) {
    const auto [entry, fresh] = columns_.try_emplace(name);
    if (fresh) entry->second = csv_.find(name);
    return entry->second;
  }

  int needed(const std::string& name) { return column(name) ? *column(name) : csv_.column(name); }

  /// Empty if there is no such column.
  std::string text_of(const std::string& name) {
    return column(name) ? std::string(csv_trim(csv_.text(*column(name)))) : "";
  }

  /// None if there is no such column, or the cell is empty.
  std::optional<bool> flag_in(const std::string& name) {
    if (!column(name) || csv_.missing(*column(name))) return std::nullopt;
    return csv_.flag(*column(name));
  }

  /// A name that must be there. Among those of one `kind`, letter case does not count.
  std::string name_in(const std::string& name, const std::string& kind) {
    if (!column(name)) return "";
    const std::string text = text_of(name);
    if (text.empty()) throw csv_.expected(*column(name), "a name or number");
    const std::string& first = spellings_.try_emplace({kind, fold_case(text)}, text).first->second;
    if (first != text && respelt_.insert(kind).second) {
      note(fmt::format("names that differ only in case, such as \"{}\" and \"{}\", are taken as one {}",
                       first, text, kind));
    }
    return first;
  }

  void note(const std::string& text) { data_.notes.push_back(fmt::format("{}: {}.", file_name_, text)); }

  void note_missing_columns() {
    const std::vector<std::pair<std::string, std::string>> assumptions{
        {"session", "all rounds are taken as one session"},
        {"kind", "it is taken as a main session"},
        {"group", "each condition of a session is taken as one matching group"},
        {"practice", "no round is taken as practice"},
        {"offer", "empty give and take mean no offer"},
        {"proposer_kind", "every proposer is taken as a participant"},
        {"responder_kind", "every responder is taken as a participant"}};
    std::vector<std::string> made;
    for (const auto& [name, assumption] : assumptions) {
      if (!column(name)) made.push_back(fmt::format("without \"{}\", {}", name, assumption));
    }
    if (!made.empty()) note(fmt::format("some columns are absent: {}", fmt::join(made, "; ")));
  }

  int read_source_session() {
    SourceSession session{.id = column("session") ? name_in("session", "session") : file_name_,
                          .source = file_name_,
                          .study = text_of("study"),
                          .study_hash = fold_case(text_of("study_hash")),
                          .content_hash = content_hash_};
    if (column("kind")) session.kind = read_word<SessionKind>(csv_, *column("kind"));
    const auto [entry, fresh] = sessions_.try_emplace(session.id, sessions_.size());
    if (fresh) data_.sessions.push_back(session);
    if (fresh && !flag_in("session_complete").value_or(true))
      data_.notes.push_back(incomplete_note(session.id));
    if (const SessionKind earlier = data_.sessions[entry->second].kind; earlier != session.kind) {
      throw csv_.error(fmt::format("the session is {} here but {} on an earlier line; a session has one kind",
                                   name_of(session.kind), name_of(earlier)));
    }
    return entry->second;
  }

  const Game& named_game() {
    const std::string id = text_of("game");
    const auto [first, last] = games_by_name_.equal_range(fold_case(id));
    for (auto named = first; named != last; ++named) {
      const Game* game = named->second;
      if (game->id == id || std::next(first) == last) return *game;
    }
    if (games_.empty())
      throw csv_.expected(*column("game"), "the id of a domain in domains.jsonl, or of one in listings.csv");
    throw csv_.expected(*column("game"),
                        fmt::format("the id of a game in games.jsonl, such as \"{}\"", games_.front().id));
  }

  /// Solves a game when it is first played.
  int read_game() {
    const Game& game = named_game();
    const auto [entry, fresh] = solved_.try_emplace(&game, solved_.size());
    if (fresh) data_.games.push_back({game, solve(game)});
    return entry->second;
  }

  int read_scenario() {
    const auto [entry, fresh] = scenarios_.try_emplace(text_of("game"), scenarios_.size());
    if (!fresh) return entry->second;
    const auto domain = std::ranges::find(domains_, entry->first, &NamedScenario::id);
    data_.scenarios.push_back(domain != domains_.end() ? negotiated_domain(*domain)
                                                       : negotiated_game(named_game()));
    return entry->second;
  }

  /// A time that makes no sense is no reason to refuse the round.
  DecisionTime read_time(Side side) {
    DecisionTime time{.interrupted = flag_in(name_of(side) + "_interrupted").value_or(false)};
    const auto cell = column(name_of(side) + "_ms");
    if (!cell || csv_.missing(*cell)) return time;
    const std::optional<double> number = csv_.as_number(*cell);
    time.flagged = number.value_or(-1) < 0;
    if (!time.flagged) time.milliseconds = number;
    return time;
  }

  /// With a blank message for each that messages.csv is to hold. Other software may mean anything by these
  /// columns, so they count only in an export.
  Talk read_talk() {
    Talk talk;
    if (!column("chat") || !column("proposer_likeness_given")) return talk;
    talk.chat = csv_.flag(needed("chat"));
    if (talk.chat) talk.messages.resize(read_whole(csv_, needed("length"), 0, 2 * ChatLimits::in_a_round));
    for (const Side side : both_sides) {
      if (const int rating = needed(name_of(side) + "_likeness_given"); !csv_.missing(rating))
        talk.ratings[side] = read_whole(csv_, rating, 1, Likeness::points);
    }
    return talk;
  }

  /// What rounds of every protocol have: a Round or a Negotiation, without its play.
  template <class Played>
  Played read_meeting() {
    Played round{.session = read_source_session(),
                 .group = name_in("group", "group"),
                 .condition = name_in("condition", "condition"),
                 .practice = column("practice") && csv_.flag(*column("practice")),
                 .withdrawn = flag_in("proposer_withdrawn").value_or(false) ||
                              flag_in("responder_withdrawn").value_or(false)};
    round.period = parse_number(boost::replace_all_copy(text_of("period"), ",", "."), '.');
    for (const Side side : both_sides) {
      round.people[side] = name_in(name_of(side), "participant");
      round.agents[side] = text_of(name_of(side) + "_agent");
      if (const auto kind = column(name_of(side) + "_kind"))
        round.kinds[side] = read_person_kind(csv_, *kind);
    }
    round.talk = read_talk();
    if (!text_of("forfeit").empty()) round.forfeited_by = from_name<Side>(fold_case(text_of("ended_by")));
    return round;
  }

  Negotiation read_negotiation() {
    auto made = read_meeting<Negotiation>();
    made.key = csv_trim(csv_.text(needed("round")));
    refuse_repeated_key(fmt::format("{}\n{}", made.session, made.key));
    made.scenario = read_scenario();
    const NegotiatedScenario& scenario = data_.scenarios[made.scenario];
    made.scenario_id = scenario.id;
    made.taken_over = flag_in("taken_over").value_or(false);
    for (const Side side : both_sides) {
      made.advised[side] = flag_in(name_of(side) + "_advised").value_or(false);
      made.delegated[side] = flag_in(name_of(side) + "_delegated").value_or(false);
      made.supported[side] = flag_in(name_of(side) + "_supported").value_or(false);
      made.scores[side] = csv_.number(needed(name_of(side) + "_score"));
    }
    made.signals = flag_in("signals_allowed").value_or(false);
    if (!text_of("question_cost").empty()) made.question_cost = csv_.number(needed("question_cost"));
    made.with_reasons = read_word<ProtocolKind>(csv_, needed("protocol")) == ProtocolKind::reasons;
    // An offer, a question and the three acts after it take three turns.
    made.acts.resize(made.with_reasons ? read_whole(csv_, needed("steps"), 0, 3 * Procedure::max_turns)
                                       : read_whole(csv_, needed("turns"), 0, Procedure::max_turns));
    made.fate = read_word<Fate>(csv_, needed("fate"));
    made.ended_by = from_name<Side>(fold_case(text_of("ended_by")));
    made.progress = csv_.number(needed("progress"));
    made.closing = read_word<wire::Closing>(csv_, needed("closing"));
    made.closing_offer = read_outcome(csv_, needed("closing_outcome"), scenario);
    if (made.closing == wire::Closing::taken && !made.closing_offer)
      throw csv_.expected(needed("closing_outcome"), "the closing offer that was taken");
    return made;
  }

  Round read_round() {
    auto round = read_meeting<Round>();
    if (round.talk.chat) round.key = csv_trim(csv_.text(needed("round")));
    round.game = read_game();
    round.game_id = data_.games[round.game].game.id;
    for (const Side side : both_sides) round.times[side] = read_time(side);
    read_play(csv_, play_, data_.games[round.game], round);
    refuse_repeat(round);
    check_scores(round);
    return round;
  }

  void refuse_repeat(const Round& round) {
    if (text_of("period").empty()) return;
    refuse_repeated_key(fmt::format("{}\n{}\n{}\n{}\n{}\n{}\n{}\n{}", round.session, round.condition,
                                    round.group, round.practice, text_of("period"), round.game,
                                    round.people.proposer, round.people.responder));
  }

  void refuse_repeated_key(const std::string& key) {
    if (const auto [earlier, fresh] = lines_.try_emplace(key, csv_.line()); !fresh) {
      throw csv_.error(fmt::format("this pair, period and game are also on line {}; remove one of the rows",
                                   earlier->second));
    }
  }

  void check_scores(const Round& round) {
    const Payoffs& payoffs = data_.games[round.game].payoffs;
    const BySide<Points> scores =
        round.response == Response::accept ? payoffs.scores[round.exchange] : payoffs.no_deal;
    for (const Side side : both_sides) {
      for (const auto& [name, points] :
           {std::pair{"_no_deal", payoffs.no_deal[side]}, std::pair{"_score", scores[side]}}) {
        const auto recorded = column(name_of(side) + name);
        if (!recorded || csv_.missing(*recorded) || csv_.number(*recorded) == points) continue;
        if (wrong_scores_++ == 0) first_wrong_line_ = csv_.line();
      }
    }
  }

  /// Other software often calls a pair a group. Tests of groups would then be far too confident.
  void check_groups() {
    std::map<std::tuple<int, std::string, std::string>, std::string> group_of;
    std::map<std::pair<int, std::string>, std::string> condition_of;
    std::string moved;
    std::string in_two;
    for (const Round& round : data_.rounds) {
      for (const Side side : both_sides) {
        const std::string& id = round.people[side];
        if (round.practice || !participants_of(data_, round)[side]) continue;
        const auto& group =
            group_of.try_emplace({round.session, round.condition, id}, round.group).first->second;
        if (group != round.group) moved = id;
        const auto& condition = condition_of.try_emplace({round.session, id}, round.condition).first->second;
        if (condition != round.condition) in_two = id;
      }
    }
    // In an export that is no assumption.
    if (!in_two.empty() && !column("study_hash")) {
      note(fmt::format("an id that appears in several conditions, such as \"{}\", is taken as one person",
                       in_two));
    }
    if (moved.empty()) return;
    note(fmt::format(
        "participants such as \"{}\" change group, so these are not matching groups; each condition "
        "of a session is taken as one",
        moved));
    for (Round& round : data_.rounds) round.group.clear();
  }

  const std::string& file_name_;
  CsvReader csv_;
  const std::vector<Game>& games_;
  const std::vector<NamedScenario>& domains_;
  PlayColumns play_;
  std::map<std::string, std::optional<int>> columns_;
  std::string content_hash_;
  std::multimap<std::string, const Game*> games_by_name_;
  std::map<const Game*, int> solved_;
  std::map<std::string, int> scenarios_;
  std::map<std::string, int> sessions_;
  std::map<std::pair<std::string, std::string>, std::string> spellings_;
  std::set<std::string> respelt_;
  std::map<std::string, int> lines_;
  int wrong_scores_ = 0;
  int first_wrong_line_ = 0;
  Rounds data_;
};

}  // namespace

Rounds parse_rounds(std::string_view text, const std::string& file_name, const std::vector<Game>& games,
                    const std::vector<NamedScenario>& domains) {
  return RoundsParser(text, file_name, games, domains).parse();
}

}  // namespace ctlab
