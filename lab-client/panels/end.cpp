// The last page: why the visit is over, how the payment adds up, and the debriefing.
#include "lab-client/panels/pages.hpp"
#include "lab-client/ui/document.hpp"

namespace ctlab::client {
namespace {

constexpr float payment_width = 540;

struct PaymentLine {
  std::string name;  ///< In the layout.
  std::string words;
  std::string figure;
  bool minor = false;  ///< It explains the line above, and is not itself added.
};

std::string format_money(const Currency& currency, Money amount) {
  return amount < 0 ? "−" + currency.text(-amount) : currency.text(amount);
}

std::vector<PaymentLine> payment_lines(const Canvas& canvas, const Payment& payment, bool finished) {
  std::string drawn;
  for (const int period : payment.drawn_periods)
    drawn += (drawn.empty() ? "" : ", ") + std::to_string(period);
  const Score points = payment.starting_points + payment.round_points + payment.bye_points;
  std::vector<PaymentLine> lines;
  const auto add = [&](const std::string& key, const std::string& figure, bool minor) {
    lines.push_back(
        {key, canvas.say(key, {{"points", format_score(points)}, {"rounds", drawn}}), figure, minor});
  };
  const auto money = [&](const std::string& key, Money amount, bool always = false) {
    if (amount != 0 || always) add(key, format_money(payment.currency, amount), false);
  };
  money("pay.show-up", payment.show_up_fee);
  const bool has_parts = payment.starting_points != 0 || payment.bye_points != 0 || !drawn.empty();
  money("pay.earned", payment.earned, finished || has_parts || points != 0);
  if (payment.starting_points != 0) add("pay.starting", format_score(payment.starting_points), true);
  if (has_parts) add(drawn.empty() ? "pay.rounds" : "pay.drawn", format_score(payment.round_points), true);
  if (payment.bye_points != 0) add("pay.byes", format_score(payment.bye_points), true);
  if (points < 0) add("pay.no-loss", "", true);
  money("pay.top-up", payment.top_up);
  money("pay.adjustments", payment.adjustments);
  return lines;
}

float height_of_line(const PaymentLine& line) { return line.minor ? 22 : 32; }

void draw_payment(const Canvas& canvas, Box box, const Payment& payment,
                  const std::vector<PaymentLine>& lines) {
  canvas.fill(box, theme::well, theme::card_radius);
  Box inside = box.inset(24, 14);
  for (const PaymentLine& line : lines) {
    Box row = inside.cut_top(height_of_line(line));
    canvas.mark(line.name, row);
    const Style style = line.minor ? Style{Font::small, theme::muted} : Style{};
    if (line.minor) {
      // Points stay out of the column of money, which adds up.
      row.cut_left(18);
      if (!line.figure.empty()) row.cut_right(130);
    }
    row.cut_right(canvas.text(row, line.figure, {style.font, style.ink, Align::right}), theme::gap);
    canvas.text(row, line.words, style);
  }
  Box total = inside.cut_bottom(40, 8);
  canvas.fill(inside.cut_bottom(1), theme::edge);
  canvas.mark("pay.total", total);
  total.cut_right(canvas.text(total, format_money(payment.currency, payment.total),
                              {Font::title, theme::accent, Align::right}),
                  theme::gap);
  canvas.text(total, canvas.say("pay.total"), {Font::heading});
}

std::string lab_hint(const wire::EndPage& page, const std::string& key) {
  return page.reason == wire::EndPage::Reason::finished && !page.complete ? "end.wait" : key + ".hint";
}

std::string remote_hint(const wire::EndPage& page) {
  return page.reason == wire::EndPage::Reason::finished ? "completion.hint" : "completion.early";
}

}  // namespace

void end_panel(const Canvas& canvas, Box box, const wire::EndPage& page, PageState& state) {
  const bool finished = page.reason == wire::EndPage::Reason::finished;
  const std::string key = finished ? "end" : "end." + name_of(page.reason);
  const float completion = completion_height(canvas, page.completion);
  const std::string hint = canvas.say(completion > 0 ? remote_hint(page) : lab_hint(page, key));
  const float hint_height = canvas.height_of(hint, Font::body, payment_width);
  canvas.mark("end." + name_of(page.reason), box);
  canvas.mark("end", box);

  std::vector<PaymentLine> lines;
  if (page.payment) lines = payment_lines(canvas, *page.payment, finished);
  // Somebody who declined and is owed nothing needs no sum.
  const bool pays = !lines.empty();
  float payment_height = 86;
  for (const PaymentLine& line : lines) payment_height += height_of_line(line);
  const float debriefing = document_height(canvas, page.debriefing, column_width);

  const auto draw = [&](Box column) {
    const auto narrow = [&](float height, float gap) {
      return column.cut_top(height, gap).centred(payment_width, height);
    };
    badge(canvas, column.cut_top(72, 16).centre(), 36, Icon::tick, theme::accent, theme::accent_wash);
    canvas.text(column.cut_top(34, 8), canvas.say(key + ".title"), {Font::title, theme::text, Align::centre});
    canvas.paragraph(narrow(hint_height, 24), hint, {Font::body, theme::muted, Align::centre});
    if (pays) draw_payment(canvas, narrow(payment_height, 24), *page.payment, lines);
    if (!page.debriefing.empty()) {
      canvas.fill(column.cut_top(1, 23), theme::line);
      draw_document(canvas, column.cut_top(debriefing, 12), page.debriefing);
    }
    // Last, so that nobody leaves before the debriefing.
    completion_panel(canvas, narrow(completion, 0), page.completion, state);
  };
  const float height = 142 + hint_height + completion + (pays ? payment_height + 24 : 0) +
                       (page.debriefing.empty() ? 0 : debriefing + 36);
  sheet_panel(canvas, box, {height, draw, false}, state.scroll_to);
}

}  // namespace ctlab::client
