// ctlab dialogue, as a user runs it.
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace ctlab::testing {
namespace {

TEST_CASE("ctlab dialogue parse answers every row, and keeps text as text") {
  const Scratch scratch;
  const std::string file =
      scratch.write("chat.csv", "id;Text\r\n1;=hi\r\n2;$1,200\r\n3;\r\n4;<end>\r\n5; <END>\r\n6;1.2k\r\n");
  CHECK(run_ctlab({"dialogue", "parse", file}).out ==
        "intent,price,text\nintro,,'=hi\ninit-price,1200,\"$1,200\"\nunknown,,\n<end>,,<end>\n<end>,,<end>"
        "\ninit-price,1200,1.2k\n");
}

TEST_CASE("ctlab dialogue train is quiet, and its model pays no heed to the labels of a file to parse") {
  const Scratch scratch;
  std::string rows = "text,meta_text\n";
  for (int i = 0; i < 10; ++i)
    rows += "any scratches,Inquiry\nten dollars,init price\ncheers,thanks\n<end>,<end>\n";
  const std::string file = scratch.write("labelled.csv", rows);
  const std::string model = scratch.path("model.json");
  CHECK(run_ctlab({"dialogue", "train", file, file, "--out", model, "--only", "parser"}).out ==
        "Trained the parser on 60 utterances in 20 dialogues, and wrote " + model + "\n");
  const std::string chat = scratch.write("chat.csv", "text,meta_text\nany scratches,agree\n$12,?\ncheers,\n");
  CHECK(run_ctlab({"dialogue", "parse", chat, "--model", model}).out ==
        "intent,price,text\ninquire,,any scratches\ninit-price,12,$12\nthanks,,cheers\n");
}

TEST_CASE("ctlab dialogue play writes dialogues that train a model, whose agents play") {
  const Scratch scratch;
  const std::string rows = run_ctlab({"dialogue", "play", "--dialogues", "20", "--csv"}).out;
  CHECK(rows == run_ctlab({"dialogue", "play", "--dialogues", "20", "--csv"}).out);
  CHECK(rows != run_ctlab({"dialogue", "play", "--dialogues", "20", "--csv", "--seed", "2"}).out);
  const std::string model = scratch.path("model.json");
  CHECK_THAT(
      run_ctlab({"dialogue", "train", scratch.write("talk.csv", rows), "--out", model, "--simulated"}).out,
      Mentions("four managers") && Mentions("in 20 dialogues"));
  const std::string listings = scratch.write("things.csv", "title,price,target\nOak {table},1200,850\n");
  CHECK_THAT(
      run_ctlab({"dialogue", "play", "--model", model, "--seller", "utility", "--listings", listings}).out,
      Mentions("Oak {table}: listed at $1,200, the buyer hopes for $850\n  buyer ") && Mentions(" offers $"));
  CHECK_THAT(run_ctlab({"dialogue", "play", "--seller", "utility"}).err, Mentions("with --model"));
  CHECK(run_ctlab({"dialogue", "play", "--dialogues", "0"}).status == 2);
}

TEST_CASE("ctlab dialogue names what is wrong with its input") {
  const Scratch scratch;
  const std::string file = scratch.write("bad.csv", "text,meta_text\nhi,intro\nok,agre\n");
  const std::string model = scratch.path("model.json");
  CHECK_THAT(run_ctlab({"dialogue", "train", file, "--out", model}).err,
             Mentions("bad.csv:3: column \"meta_text\" should be one of intro,"));
  CHECK_THAT(run_ctlab({"dialogue", "train", file, "--out", file}).err, Mentions("would overwrite"));
  CHECK(run_ctlab({"dialogue", "train", file, "--out", model, "--only", "all"}).status == 2);
  CHECK_THAT(run_ctlab({"dialogue", "parse", file, "--model", file}).err, Mentions("not a dialogue model"));
  const std::string wordy = scratch.write("long.csv", "text\n" + std::string(10'001, 'a') + "\n");
  CHECK_THAT(run_ctlab({"dialogue", "parse", wordy}).err, Mentions("long.csv:2: the text has 10001 bytes"));
}

}  // namespace
}  // namespace ctlab::testing
