#include "experiments/agents/frames_kind.hpp"

#include "experiments/study/study_folder.hpp"
#include "game/error.hpp"
#include "models/frames/frames_agent.hpp"
#include "models/frames/frames_file.hpp"
#include "models/frames/script.hpp"

namespace ctlab {

namespace {

frames::Repertoire playable_frames(const TomlTable& settings, StudyFolder& folder) {
  if (!settings.has("frames")) return frames::shipped_frames();
  const NamedFile file = folder.read(settings, "frames", frames::max_frames_file_size);
  std::string place;
  try {
    frames::Repertoire repertoire = frames::parse_frames(file.bytes, file.shown);
    place = file.shown + ": ";
    std::ignore = frames::scripts_of(repertoire);
    return repertoire;
  } catch (const InputError& error) {
    settings.fail("frames", place + error.what());
  }
}

}  // namespace

void read_frames_agent(const TomlTable& settings, StudyFolder& folder, AgentEntry& entry) {
  const auto repertoire = std::make_shared<const frames::Repertoire>(playable_frames(settings, folder));
  entry.plays = Plays::negotiations;
  entry.learns = settings.flag("learn", true);
  entry.make = [repertoire, learns = entry.learns](const AgentStart& /*start*/) {
    return frames_agent(*repertoire, learns);
  };
}

}  // namespace ctlab
