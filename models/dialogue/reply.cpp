#include "models/dialogue/reply.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/phrases.hpp"
#include "game/random.hpp"
#include "models/dialogue/generator_words.hpp"
#include "models/dialogue/hearing.hpp"
#include "models/dialogue/prices.hpp"
#include "models/dialogue/rule_manager.hpp"
#include "models/dialogue/talker.hpp"

namespace ctlab::dialogue {

namespace {

/// A final offer must leave the other side time to answer it.
bool may_go_on_talking(const View& view) {
  constexpr double late = 0.9;
  const bool short_of_time = view.course && view.course->time_limit > 0 && view.course->progress >= late;
  return view.channels.chat && !short_of_time && std::ranges::count(view.legal, ActKind::talk) > 0;
}

/// The agent knows its bids only from its words, so it must be able to read them back, in any currency.
std::string checked_words(std::string text, const Cue& cue) {
  if (characters_in(text) <= cue.max_length && read_utterance(text).price == cue.act.price) return text;
  return cue.act.price ? fmt::format("I say {}.", *cue.act.price) : "I see.";
}

}  // namespace

Reply reply_to(const Turn& turn, const DialogueAgentSettings& settings, Seed seed) {
  const View& view = turn.view;
  if (!view.listing) throw AgentFailure("a dialogue agent can only haggle");
  const Terms* offer = view.standing_offer();
  const bool talks = offer == nullptr && may_go_on_talking(view);
  const HeardTalk talk = hear_talk(view, offer == nullptr ? settings.parser.get() : nullptr);
  const Position at{*view.listing, view.side, talk.standing};
  if (offer != nullptr)
    return {{at.accepts(std::get<Price>(*offer).amount) ? ActKind::accept : ActKind::reject}};
  if (!talks) return {{ActKind::offer, Price{at.closing_price()}}};

  const Talker* talker = settings.model ? settings.model->talker.get() : nullptr;
  const Choices choices = at.choices();
  const ByChoice<double> weights = talker != nullptr
                                       ? talker->manager(settings.manager).chances(situation_of(at, choices))
                                       : rule_weights(at, choices, temper_of(seed));
  const auto choice = static_cast<Choice>(Random(derive(turn.seed, "choice")).weighted(weights));
  if (choice == Choice::final_offer) return {{ActKind::offer, Price{choices.prices.of(choice).value()}}};

  static const Generator built_in;
  const Cue cue{at.speech_act(choices, choice), view.side, view.channels.chat.value().length};
  const std::string text = (talker != nullptr ? talker->generator : built_in)
                               .say(cue, *view.listing, talk.lines, derive(turn.seed, "words"));
  return {{ActKind::talk}, SpokenLine{view.side, checked_words(text, cue), cue.act}};
}

}  // namespace ctlab::dialogue
