#include "experiments/session/labels.hpp"

#include <algorithm>

#include "experiments/agents/roster.hpp"
#include "experiments/dialogue/parser_entry.hpp"
#include "models/dialogue/rule_parser.hpp"

namespace ctlab {

namespace {

constexpr auto rules_label = "rules";

std::vector<std::string> messages_among(const std::vector<AsideRecord>& asides) {
  std::vector<std::string> texts;
  for (const AsideRecord& said : asides) {
    if (const auto* message = std::get_if<Message>(&said.aside.remark)) texts.push_back(message->text);
  }
  return texts;
}

/// Of the texts from the place `first` on.
std::vector<event::Label> labels_by(const dialogue::Parser& parser, const std::string& name,
                                    const std::vector<std::string>& texts, std::size_t first) {
  const std::unique_ptr<dialogue::Listener> listener = parser.listen();
  for (std::size_t place = 0; place < first; ++place) listener->overhear(texts[place]);
  std::vector<event::Label> labels;
  labels.reserve(texts.size() - first);
  for (std::size_t place = first; place < texts.size(); ++place) {
    const dialogue::SpeechAct act = listener->hear(texts[place]);
    labels.push_back(
        {std::string(dialogue::name_of(act.intent)), act.price, act.by_fallback ? rules_label : name});
  }
  return labels;
}

}  // namespace

std::size_t labelled_count(const std::vector<AsideRecord>& asides) {
  return std::ranges::count_if(asides, [](const AsideRecord& said) { return said.label.has_value(); });
}

Job label_job(const Session& session, RoundId round, const std::optional<std::filesystem::path>& folder) {
  const Match& match = session.match(round);
  std::shared_ptr<const ParserEntry> entry = session.condition_of(match).parser;
  if (entry && entry->slow && !folder) entry.reset();
  return {[round, entry, folder = folder.value_or(""), texts = messages_among(match.asides),
           first = labelled_count(match.asides)]() -> std::vector<Input> {
            return {input::Parsed{round, first,
                                  entry ? labels_by(*entry->open(folder), entry->label, texts, first)
                                        : labels_by(dialogue::RuleParser(), rules_label, texts, first)}};
          },
          entry && entry->slow};
}

void complete_labels(std::vector<AsideRecord>& asides) {
  const std::vector<event::Label> labels =
      labels_by(dialogue::RuleParser(), rules_label, messages_among(asides), labelled_count(asides));
  auto next = labels.begin();
  for (AsideRecord& said : asides) {
    if (std::holds_alternative<Message>(said.aside.remark) && !said.label) said.label = *next++;
  }
}

void start_parsers(const Study& study, const std::filesystem::path& folder) {
  const auto start = [&](const std::shared_ptr<const ParserEntry>& entry) {
    if (entry) entry->open(folder);
  };
  for (const Condition& condition : study.conditions) start(condition.parser);
  for (const auto& agent : study.agents) start(agent.second->parser);
}

}  // namespace ctlab
