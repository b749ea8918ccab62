// Participants who come from a recruiting service, and go back to it.
#include "tests/lab/full_study.hpp"
#include "tests/support/catch.hpp"

namespace ctlab::testing {
namespace {

std::shared_ptr<const Study> remote_study(const std::string& completion) {
  return study_with("periods = 1\n[completion]\n" + completion, condition_toml("task", 2));
}

FakeSeat& arrive(FakeLab& lab, const std::string& id, const std::string& device) {
  return lab.greet({.code = FakeLab::code, .token = "the-token-of-device-" + device, .outside_id = id});
}

TEST_CASE("the completion code is sent only at the end, with the id in its link") {
  FakeLab lab(remote_study(
      "code = \"C1X9\"\nlink = \"https://example.org/done?who={id}\"\n[completion.extra]\ncode = \"FULL\""));
  FakeSeat& first = arrive(lab, "a&b ü", "1");
  arrive(lab, "second", "2");
  for (const std::string& text : first.received) CHECK_THAT(text, !Mentions("C1X9"));
  const FakeSeat& late = arrive(lab, "third", "3");
  lab.play_on();
  lab.crash();
  lab.reconnect_all();
  CHECK(first.page<wire::EndPage>().completion ==
        wire::Completion{"C1X9", "https://example.org/done?who=a%26b%20%C3%BC"});
  CHECK(late.page<wire::EndPage>().completion == wire::Completion{"FULL", ""});
}

TEST_CASE("one outside id takes one seat") {
  FakeLab lab(remote_study(""));
  arrive(lab, "same", "1");
  CHECK(arrive(lab, "same", "2").goodbye.value().reason == wire::Goodbye::Reason::seat_taken);
  const wire::Hello relabelled{
      .code = FakeLab::code, .label = "x", .token = "the-token-of-device-4", .outside_id = "same"};
  CHECK(lab.greet(relabelled).goodbye.value().reason == wire::Goodbye::Reason::seat_taken);
  CHECK(arrive(lab, std::string(41, 'x'), "3").goodbye.value().reason == wire::Goodbye::Reason::bad_message);
}

TEST_CASE("a completion link is a web address") {
  CHECK_THROWS_WITH(remote_study("link = \"javascript:void(0)\""),
                    Mentions("study.toml:") && Mentions("https://"));
}

}  // namespace
}  // namespace ctlab::testing
