#include <algorithm>
#include <boost/algorithm/string/trim.hpp>
#include <utility>

#include "game/error.hpp"
#include "lab-client/console/panels.hpp"
#include "lab-client/console/question.hpp"

namespace ctlab::client::console {
namespace {

constexpr float form_width = 540;
constexpr float choice_height = 36;
constexpr float choice_gap = 6;

struct Choice {
  std::string name;
  std::string label;
  bool chosen = false;
  std::function<void()> choose;
};

/// Gathers a dialog's parts from the top down, since its height must be known before it is drawn.
class Form {
 public:
  Form(const Canvas& canvas, Dialog& dialog) : canvas_(canvas), dialog_(dialog) {}

  void add(float height, std::function<void(Box)> draw) { parts_.emplace_back(height, std::move(draw)); }

  void words(const std::string& text) {
    add(std::min(canvas_.height_of(text, Font::body, form_width), 180.F), [this, text](Box box) {
      canvas_.paragraph(box, text, {Font::body, theme::muted});
    });
  }

  void note(const std::string& name, const std::string& text, Tone tone) {
    add(std::min(canvas_.height_of(text, Font::small, form_width - 28), 76.F) + 20,
        [this, name, text, tone](Box box) {
          canvas_.mark(name, box);
          canvas_.fill(box, tone.wash, theme::radius);
          canvas_.paragraph(box.inset(14, 10), text, {Font::small, tone.ink});
        });
  }

  void field(const std::string& name, const std::string& label, std::string& value) {
    add(24 + theme::button_height, [this, name, label, &value](Box box) {
      canvas_.text(box.cut_top(20, 4), label, {Font::small_strong});
      entered |= canvas_.edit(name, box, value, !std::exchange(dialog_.focused, true));
    });
  }

  void choices(const std::string& label, const std::vector<Choice>& all) {
    const int across = std::clamp(static_cast<int>(all.size()), 2, 3);
    const int rows = (static_cast<int>(all.size()) + across - 1) / across;
    const auto height_of = [](int count) { return count * (choice_height + choice_gap) - choice_gap; };
    add(24 + height_of(std::min(rows, 3)), [this, label, all, across, whole = height_of(rows)](Box box) {
      canvas_.text(box.cut_top(20, 4), label, {Font::small_strong});
      canvas_.layer(label, box, whole, [&](Box room) {
        Box row;
        for (int i = 0; i < static_cast<int>(all.size()); ++i) {
          if (i % across == 0) row = room.cut_top(choice_height, choice_gap);
          draw_choice(row.column(i % across, across, choice_gap), all[i]);
        }
      });
    });
  }

  [[nodiscard]] float height() const {
    float sum = 0;
    for (const auto& part : parts_) sum += part.first + spacing;
    return sum;
  }

  void draw(Box box) const {
    for (const auto& [height, draw_part] : parts_) draw_part(box.cut_top(height, spacing));
  }

  bool entered = false;

 private:
  static constexpr float spacing = 14;

  void draw_choice(Box box, const Choice& choice) const {
    const Touch touch = canvas_.touch(choice.name, box);
    if (touch.clicked) choice.choose();
    canvas_.fill(box,
                 choice.chosen   ? theme::accent_wash
                 : touch.hovered ? theme::well
                                 : theme::white,
                 theme::radius);
    canvas_.outline(box, choice.chosen ? theme::accent : theme::edge, theme::radius);
    const Point dot = box.cut_left(36).centre();
    canvas_.ring(dot, 7, choice.chosen ? theme::accent : theme::faint, 1.5F);
    if (choice.chosen) canvas_.disc(dot, 4, theme::accent);
    box.cut_right(8);
    canvas_.text(box, choice.label, {Font::small_strong});
  }

  const Canvas& canvas_;
  Dialog& dialog_;
  std::vector<std::pair<float, std::function<void(Box)>>> parts_;
};

void ask_audience(Form& form, Dialog& dialog, const wire::Overview& overview) {
  if (dialog.about || overview.state == RoomState::lobby || overview.conditions.size() < 2) return;
  std::string& condition = dialog.order.condition;
  std::vector<Choice> choices{
      {"to.all", "Everybody", condition.empty(), [&condition] { condition.clear(); }}};
  for (const wire::ConditionSummary& each : overview.conditions) {
    choices.push_back({"to.condition." + each.name, each.name, condition == each.name,
                       [&condition, &each] { condition = each.name; }});
  }
  form.choices("For whom", choices);
}

/// False until a PC that is still free has been chosen.
bool ask_place(Form& form, Dialog& dialog, const wire::Overview& overview) {
  std::vector<Choice> choices;
  const auto offer = [&](const std::string& name, const std::string& label, const std::string& other) {
    choices.push_back({name, label, dialog.place_chosen && dialog.order.other == other, [&dialog, other] {
                         dialog.place_chosen = true;
                         dialog.order.other = other;
                       }});
  };
  if (dialog.order.kind == OrderKind::substitute && dialog.about->online) offer("at.same", "The same PC", "");
  for (const bool used_before : {false, true}) {
    for (const wire::SeatRow& row : overview.seats) {
      if (is_free(row) && row.label != dialog.about->label && row.participant.empty() != used_before)
        offer("at.seat." + row.label, row.label + " (" + name_of(row.doing) + ")", row.label);
    }
  }
  if (choices.empty()) {
    form.note("dialog.no-spare",
              "No PC is free. Open ctlab-client on another, and join with the code " + overview.code +
                  ". It then appears here.",
              tone::caution);
    return false;
  }
  form.choices("At which PC", choices);
  return std::any_of(choices.begin(), choices.end(), [](const Choice& choice) { return choice.chosen; });
}

/// Adds the order's own fields. True if they are filled in.
bool ask_details(Form& form, Dialog& dialog, const wire::Overview& overview) {
  wire::Order& order = dialog.order;
  const bool has_text = order.text.find_first_not_of(' ') != std::string::npos;
  switch (order.kind) {
    case OrderKind::message:
      ask_audience(form, dialog, overview);
      form.field("dialog.text", "Message", order.text);
      return has_text;
    case OrderKind::add_time:
      ask_audience(form, dialog, overview);
      form.field("dialog.seconds", "Seconds", dialog.seconds);
      return !dialog.seconds.empty();
    case OrderKind::move_on:
      ask_audience(form, dialog, overview);
      return true;
    case OrderKind::move:
    case OrderKind::substitute:
      return dialog.about->participant.empty() || ask_place(form, dialog, overview);
    case OrderKind::adjust:
      form.field("dialog.amount", "Amount in " + overview.currency.name, order.amount);
      form.field("dialog.text", "Reason, for the log", order.text);
      return has_text && !order.amount.empty();
    case OrderKind::end:
      if (overview.state == RoomState::lobby) return true;
      form.choices("Then", {{"end.questionnaire", "Questionnaire, then payment", order.questionnaire,
                             [&order] { order.questionnaire = true; }},
                            {"end.payment", "Straight to payment", !order.questionnaire,
                             [&order] { order.questionnaire = false; }}});
      return true;
    default:
      return true;
  }
}

/// Throws InputError.
wire::Order order_as_typed(const Dialog& dialog) {
  wire::Order order = dialog.order;
  boost::algorithm::trim(order.amount);
  // The server would hang up on a far longer one.
  if (order.text.size() + order.amount.size() > wire::Order::max_text_bytes)
    throw InputError("a text may have " + std::to_string(wire::Order::max_text_bytes) + " bytes");
  if (order.kind != OrderKind::add_time) return order;
  const std::string seconds = boost::algorithm::trim_copy(dialog.seconds);
  if (seconds.empty() || seconds.size() > 8 || seconds.find_first_not_of("0123456789") != std::string::npos)
    throw InputError("give the time in whole seconds, such as 90");
  order.seconds = std::stoi(seconds);
  return order;
}

}  // namespace

void dialog_panel(const Canvas& canvas, Controls& controls) {
  Dialog& dialog = *controls.dialog;
  const Question question = question_for(dialog, controls.overview());
  Form form(canvas, dialog);
  form.words(question.consequence);
  const bool filled_in = ask_details(form, dialog, controls.overview());
  if (!controls.online) {
    form.note("dialog.offline",
              dialog.sent ? "No connection to the server. The order will be delivered as soon as it answers."
                          : "No connection to the server. Trying again.",
              tone::danger);
  } else if (!dialog.refusal.empty()) {
    form.note("dialog.refusal", "Not done: " + dialog.refusal + '.', tone::danger);
  } else if (question.final) {
    form.note("dialog.final", "This cannot be undone.", tone::caution);
  }

  const bool ready = filled_in && controls.can_order();
  bool cancelled = false;
  bool confirmed = false;
  cancelled |= modal(canvas, form_width + 56, form.height() + 138, [&](Box inside) {
    inside = inside.inset(12);
    canvas.mark("dialog.for." + name_of(dialog.order.kind), inside);
    canvas.text(inside.cut_top(32, 8), question.title, {Font::title});
    const Box buttons = inside.cut_bottom(theme::button_height);
    form.draw(inside);
    cancelled =
        tool(canvas, buttons.column(0, 2, theme::gap), {"dialog.cancel", dialog.sent ? "Close" : "Cancel"});
    confirmed =
        tool(canvas, buttons.column(1, 2, theme::gap),
             {"dialog.confirm", question.button, ready, question.final ? tone::danger : tone::calm, true});
  });
  if (cancelled) return controls.dialog.reset();
  if (!confirmed && !(form.entered && ready)) return;
  try {
    controls.given = order_as_typed(dialog);
  } catch (const InputError& error) {
    dialog.refusal = error.what();
  }
}

}  // namespace ctlab::client::console
