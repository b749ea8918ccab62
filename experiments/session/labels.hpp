// The labels that a parser gives to chat. They follow the messages, and nothing ever waits for them.
#pragma once

#include "experiments/session/jobs.hpp"

namespace ctlab {

[[nodiscard]] std::size_t labelled_count(const std::vector<AsideRecord>& asides);

/// For one of `Session::pending_labels`. `folder` is the study file's; without one, no outside program runs.
[[nodiscard]] Job label_job(const Session& session, RoundId round,
                            const std::optional<std::filesystem::path>& folder);

/// Gives the rules' label to each message that has none.
void complete_labels(std::vector<AsideRecord>& asides);

/// So that those which take long to load are ready for the first message.
void start_parsers(const Study& study, const std::filesystem::path& folder);

}  // namespace ctlab
