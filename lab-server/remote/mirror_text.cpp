#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/files/game_drawing.hpp"
#include "formats/wire/console_words.hpp"
#include "game/claims.hpp"
#include "game/overloaded.hpp"
#include "lab-server/remote/terminal.hpp"

namespace ctlab {

namespace {

std::string document_text(const wire::Document& document) {
  using Kind = wire::Block::Kind;
  std::string text;
  for (const wire::Block& block : document) {
    if (block.kind == Kind::image) text += "[image] ";
    if (block.kind == Kind::item) text += block.number > 0 ? fmt::format("{}. ", block.number) : "- ";
    int column = 0;
    for (const wire::Span& span : block.spans) {
      if (std::exchange(column, span.column) != span.column) text += " | ";
      text += terminal_line(span.text);
    }
    text += '\n';
  }
  return text;
}

std::string bid_text(Bid bid, const Brief& brief) {
  std::string text;
  for (int i = 0; i < std::ssize(brief.domain.issues()); ++i) {
    const Issue& issue = brief.domain.issues()[i];
    text += terminal_line(issue.name + ": " + issue.values[brief.domain.value_of(bid.outcome, i)]) + "; ";
  }
  return text +
         fmt::format("{:g} for this seat", brief.points * brief.own.utility(brief.domain, bid.outcome));
}

std::string role_in(const View& view, Side side) { return view.listing ? trade_of(side) : name_of(side); }

std::string listing_text(const Listing& listing) {
  std::string text = terminal_line(listing.title + ", listed at " + listing.written(listing.price)) + '\n';
  if (listing.target) text += "This seat's target: " + terminal_line(listing.written(*listing.target)) + '\n';
  return text;
}

std::string terms_text(const Terms& terms, const View& view) {
  if (const auto* price = std::get_if<Price>(&terms); price != nullptr && view.listing)
    return terminal_line(view.listing->written(price->amount));
  std::string text;
  if (const auto* exchange = std::get_if<Exchange>(&terms)) {
    const auto letters = [](const Chips& chips) { return chips.empty() ? "nothing" : chips.letters(); };
    text =
        fmt::format("the proposer gives {} and takes {}", letters(exchange->give), letters(exchange->take));
  }
  if (const auto* bid = std::get_if<Bid>(&terms); bid != nullptr && view.brief)
    return bid_text(*bid, *view.brief);
  for (const Option& option : view.options) {
    if (option.terms != terms) continue;
    text += fmt::format("{}{:g} for this seat", text.empty() ? "" : "; ", option.own);
    if (!option.secret) text += fmt::format(", {:g} for the other", option.other);
  }
  return text;
}

std::string payoffs_text(const View& view) {
  constexpr std::size_t cells_a_line = 8;
  std::vector<std::vector<std::string>> rows;
  for (std::size_t i = 0; i < view.options.size(); ++i) {
    if (i % cells_a_line == 0) rows.emplace_back();
    const Option& option = view.options[i];
    rows.back().push_back(fmt::format("{}{:g}{}", option.no_deal ? "*" : "", option.own,
                                      option.secret ? "" : fmt::format("/{:g}", option.other)));
  }
  return fmt::format("Points for this seat{}; * is no deal\n", view.secret ? "" : "/the other") +
         terminal_table(std::move(rows), std::string(cells_a_line, '>'));
}

std::string issues_text(const Brief& brief, Side side) {
  constexpr int values_shown = 12;
  std::string text = terminal_line(brief.title + ", as " + brief.roles[side]) + "; this seat's points:\n";
  for (int i = 0; i < std::ssize(brief.domain.issues()); ++i) {
    const Issue& issue = brief.domain.issues()[i];
    const int count = static_cast<int>(issue.values.size());
    text += "  " + terminal_line(issue.name) + ':';
    for (int value = 0; value < std::min(count, values_shown); ++value) {
      text += fmt::format("{} {} ({:.4g})", value > 0 ? "," : "", terminal_line(issue.values[value]),
                          brief.points * brief.own.weights[i] * brief.own.evaluations[i][value]);
    }
    text += count > values_shown ? fmt::format(", and {} more\n", count - values_shown) : "\n";
  }
  return text;
}

/// Without a solution, which would need the other's goal.
std::string own_game_text(const Game& game, Side side) {
  std::string text;
  for (int row = 0; row < game.board.rows(); ++row) {
    for (int column = 0; column < game.board.columns(); ++column)
      text += fmt::format(" {}", letter_of(game.board.at({row, column})));
    text += '\n';
  }
  for (const Side who : both_sides) {
    const Player& player = game.players[who];
    text += fmt::format("The {} is at [{}, {}] with {}.\n", name_of(who), player.at.row, player.at.column,
                        player.chips.empty() ? "nothing" : player.chips.letters());
  }
  const Square goal = game.goal_of(side);
  return text +
         fmt::format("This seat's goal is at [{}, {}]; the other's is private.\n", goal.row, goal.column);
}

std::string problem_text(const View& view) {
  if (view.listing) return listing_text(*view.listing);
  if (view.brief) return issues_text(*view.brief, view.side);
  if (!view.game) return payoffs_text(view);
  if (view.secret) return own_game_text(*view.game, view.side);
  return "The game, with a solution that the participant does not see:" + draw_game(*view.game);
}

std::string course_text(const wire::RoundPage& page) {
  const Course& course = *page.view.course;
  std::string text =
      fmt::format("No deal is worth {:g} to this seat. Turns used: {}", course.no_deal, course.turns_used);
  if (course.turns > 0) text += fmt::format(" of {}", course.turns);
  if (page.time_left) text += "; " + wire::format_duration(*page.time_left + 999) + " to the deadline";
  text += ".\n";
  if (course.protocol == ProtocolKind::reasons)
    text += course.truthful ? "Reasons must be true.\n" : "Reasons are not checked.\n";
  if (page.phase != wire::Phase::bidding) text += fmt::format("Phase: {}.\n", name_of(page.phase));
  if (page.waiting) text += "This seat waits for the other.\n";
  if (page.phase == wire::Phase::closing)
    text += "Closing offer: " + terms_text(page.closing_offer, page.view) + '\n';
  return text;
}

std::string counsel_text(const wire::Counsel& counsel, const View& view) {
  return fmt::format("Advice: {} ({}){}\n", name_of(counsel.act), name_of(counsel.reason),
                     counsel.bid ? "; suggested bid: " + terms_text(counsel.bid->terms, view) : "");
}

std::string query_text(const Query& query, const View& view) {
  const auto named = [&](const Terms& terms) {
    return terms == Terms{} ? "no deal" : terms_text(terms, view);
  };
  return fmt::format("Question: first ({}) or second ({})?\n", named(query.first), named(query.second));
}

std::string aside_text(const Aside& aside, const View& view) {
  return std::visit(
      Overloaded{[&](const Query& query) { return query_text(query, view); },
                 [](const Verdict& verdict) { return fmt::format("Answer: {}\n", name_of(verdict.choice)); },
                 [](const Mood& mood) {
                   return fmt::format("Mood: pleasure {} and arousal {} of {}; {}\n", mood.pleasure,
                                      mood.arousal, Mood::points, name_of(mood.style));
                 },
                 [&](const Emotion& emotion) {
                   return fmt::format("The {} signals: {}\n", name_of(aside.by), name_of(emotion.feeling));
                 },
                 [&](const Message& message) {
                   return fmt::format("The {} writes: {}\n", role_in(view, aside.by),
                                      terminal_line(message.text));
                 },
                 [](const Likeness& likeness) {
                   return fmt::format("Rating of the other: {} of {}\n", likeness.rating, Likeness::points);
                 },
                 [](const auto& /*remark*/) { return std::string(); }},
      aside.remark);
}

/// The moves, with what was said between them.
std::string story_so_far(const View& view) {
  std::string text;
  auto aside = view.asides.begin();
  for (int moves = 0; moves <= std::ssize(view.history); ++moves) {
    for (; aside != view.asides.end() && aside->after <= moves; ++aside) text += aside_text(*aside, view);
    if (moves == std::ssize(view.history)) break;
    const Move& move = view.history[moves];
    if (move.act.kind == ActKind::talk) continue;
    const std::string terms = move.act.kind == ActKind::inform
                                  ? terminal_line(describe_claim(view, move.act.claim))
                              : move.act == Act{ActKind::attack} ? "doubt"
                                                                 : terms_text(move.act.terms, view);
    text += fmt::format("The {}: {}{}\n", role_in(view, move.by), name_of(move.act.kind),
                        terms.empty() ? "" : " (" + terms + ")");
  }
  return text;
}

/// The entered profile, the delegate and the tips, as they stand.
std::string support_text(const wire::RoundPage& page) {
  const View& view = page.view;
  std::string text;
  if (const auto* entered = latest_remark<Elicited>(view.asides, view.side);
      entered != nullptr && view.brief) {
    text += entered->refined ? "Weights as refined:" : "Weights as entered:";
    for (std::size_t i = 0; i < entered->profile.weights.size(); ++i) {
      text += fmt::format("{} {} {:.2f}", i > 0 ? "," : "",
                          terminal_line(view.brief->domain.issues().at(i).name), entered->profile.weights[i]);
    }
    text += '\n';
  }
  if (page.delegated) text += "This seat's agent bids for it.\n";
  if (!view.ending && open_query(view.asides, view.side) != nullptr)
    text += "The question awaits an answer.\n";
  if (const auto* coaching = latest_remark<Coaching>(view.asides, view.side)) {
    for (const Tip& tip : coaching->tips) {
      text += fmt::format("Tip ({}{}): {}\n", name_of(tip.kind),
                          tip.concern ? ", " + name_of(*tip.concern) : "", terminal_line(tip.text));
    }
  }
  return text;
}

std::string round_text(const wire::RoundPage& page, const std::vector<wire::Trace>& traces) {
  const View& view = page.view;
  std::string text =
      fmt::format("{} {} of {}, as {}, in the {} view\n\n", page.practice ? "Practice" : "Round", page.period,
                  page.periods, role_in(view, view.side), name_of(view.kind));
  text += problem_text(view) + '\n';
  if (view.course) text += course_text(page);
  text += story_so_far(view) + support_text(page);
  if (view.turn) text += view.turn == view.side ? "It is this seat's turn.\n" : "It is the other's turn.\n";
  if (page.advice && page.advice->counsel) text += counsel_text(*page.advice->counsel, view);
  const bool drafting = view.course ? view.turn.has_value() : view.history.empty();
  for (const wire::Trace& trace : traces) {
    const std::string draft = trace.kind == wire::Trace::Kind::draft ? terms_text(trace.terms, view) : "";
    if (!draft.empty() && drafting) text += fmt::format("Drafted: {}\n", draft);
  }
  if (!view.ending) return text;
  text += "The round is over" + (view.ending->fate ? ": " + name_of(*view.ending->fate) : "") + ".\n";
  if (const std::string deal = terms_text(view.ending->deal, view); !deal.empty())
    text += "Deal: " + deal + '\n';
  if (page.closing != wire::Closing::none) text += fmt::format("Closing: {}.\n", name_of(page.closing));
  if (view.ending->own) text += fmt::format("This seat scores {:g}.\n", *view.ending->own);
  if (view.ending->other) text += fmt::format("The other scores {:g}.\n", *view.ending->other);
  return text;
}

std::string questions_text(const wire::QuestionsPage& page) {
  std::string text = page.quiz ? "Quiz\n" : "Questionnaire\n";
  for (const wire::Question& question : page.questions) {
    text += '\n' + document_text(question.prompt);
    for (std::size_t i = 0; i < question.choices.size(); ++i)
      text += fmt::format("  {}. {}\n", i + 1, terminal_line(question.choices[i]));
    if (const auto answer = page.answers.find(question.id); answer != page.answers.end())
      text += fmt::format("  Last answer: {}\n", terminal_line(answer->second));
    for (const wire::Flaw& flaw : page.flaws) {
      if (flaw.question == question.id)
        text += fmt::format("  Marked {}. {}\n", name_of(flaw.kind), terminal_line(flaw.hint));
    }
  }
  return text;
}

std::string page_text(const wire::Mirror& mirror) {
  return std::visit(
      Overloaded{[](const wire::LobbyPage& /*page*/) { return std::string("Waiting for the start\n"); },
                 [](const wire::WaitPage& page) {
                   constexpr auto reasons =
                       words("Waiting for the others", "Sitting out this period", "Waiting as a spare seat");
                   return fmt::format("{}\n", reasons.at(static_cast<std::size_t>(page.reason)));
                 },
                 [&](const wire::RoundPage& page) { return round_text(page, mirror.traces); },
                 [](const wire::ConsentPage& page) { return "Consent form\n\n" + document_text(page.text); },
                 [](const wire::InstructionsPage& page) {
                   return fmt::format("Instructions, page {} of {}\n\n{}", page.page, page.pages,
                                      document_text(page.text));
                 },
                 [](const wire::QuestionsPage& page) { return questions_text(page); },
                 [](const wire::EndPage& page) {
                   std::string text = fmt::format("The last screen: {}\n", name_of(page.reason));
                   if (const auto& payment = page.payment)
                     text += "Payment: " + terminal_line(payment->currency.text(payment->total)) + '\n';
                   return text + document_text(page.debriefing);
                 }},
      mirror.screen.page);
}

}  // namespace

std::string mirror_text(const wire::Mirror& mirror) {
  const wire::Screen& screen = mirror.screen;
  std::string text = "Seat " + terminal_line(mirror.seat);
  if (screen.total) text += fmt::format(", {} points", *screen.total);
  if (screen.time_left) text += ", " + wire::format_duration(*screen.time_left + 999) + " left";
  if (screen.help) text += ", CALLING FOR HELP";
  if (screen.paused) text += ", paused (which hides the page below)";
  text += '\n';
  for (const wire::Notice& notice : screen.notices) text += "Message: " + terminal_line(notice.text) + '\n';
  return text + page_text(mirror);
}

}  // namespace ctlab
