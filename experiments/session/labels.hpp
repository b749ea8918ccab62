// The labels that a parser gives to chat. They follow the messages, and nothing ever waits for them.
#pragma once

#include "experiments/session/jobs.hpp"

namespace ctlab {

/// For one of `Session::pending_labels`. `folder` is the study file's; without one, no outside program runs.
[[nodiscard]] Job label_job(const Session& session, RoundId round,
                            const std::optional<std::filesystem::path>& folder);

/// The round's asides. A message that has no label yet gets the rules'.
[[nodiscard]] std::vector<AsideRecord> labelled_asides(const Match& match);

/// So that those which take long to load are ready for the first message.
void start_parsers(const Study& study, const std::filesystem::path& folder);

}  // namespace ctlab
