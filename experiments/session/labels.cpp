#include "experiments/session/labels.hpp"

#include "experiments/agents/roster.hpp"
#include "experiments/dialogue/parser_entry.hpp"
#include "models/dialogue/rule_parser.hpp"

namespace ctlab {

namespace {

constexpr auto rules_label = "rules";

std::vector<std::string> messages_among(const std::vector<Aside>& asides) {
  std::vector<std::string> texts;
  for (const Aside& aside : asides) {
    if (const auto* message = std::get_if<Message>(&aside.remark)) texts.push_back(message->text);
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

Job label_job(const Session& session, RoundId round, const std::optional<std::filesystem::path>& folder) {
  const Match& match = session.match(round);
  std::shared_ptr<const ParserEntry> entry = session.condition_of(match).parser;
  if (entry && entry->slow && !folder) entry.reset();
  return {[round, entry, folder = folder.value_or(""), texts = messages_among(match.bargain.asides()),
           first = match.labels.size()]() -> std::vector<Input> {
            return {input::Parsed{round, first,
                                  entry ? labels_by(*entry->open(folder), entry->label, texts, first)
                                        : labels_by(dialogue::RuleParser(), rules_label, texts, first)}};
          },
          entry && entry->slow};
}

std::vector<AsideRecord> labelled_asides(const Match& match) {
  const std::vector<Aside>& asides = match.bargain.asides();
  std::vector<event::Label> labels = match.labels;
  const std::vector<event::Label> rest =
      labels_by(dialogue::RuleParser(), rules_label, messages_among(asides), labels.size());
  labels.insert(labels.end(), rest.begin(), rest.end());
  std::vector<AsideRecord> records;
  records.reserve(asides.size());
  auto next = labels.begin();
  for (const Aside& aside : asides) {
    const AsideTime& when = match.aside_times.at(records.size());
    records.push_back({aside, when.at, when.response_ms});
    if (std::holds_alternative<Message>(aside.remark)) records.back().label = *next++;
  }
  return records;
}

void start_parsers(const Study& study, const std::filesystem::path& folder) {
  const auto start = [&](const std::shared_ptr<const ParserEntry>& entry) {
    if (entry) entry->open(folder);
  };
  for (const Condition& condition : study.conditions) start(condition.parser);
  for (const auto& agent : study.agents) start(agent.second->parser);
}

}  // namespace ctlab
