// Lists the rounds that rounds_section.cpp wrote, and draws one. Users' texts enter only as text nodes.
"use strict";
(() => {
  const { INK, QUIET, html, svg, label, facts, scaleOf, browse } = viewerKit;
  // As participants saw them: lab-client/ui/palette.cpp.
  const USUAL_LETTERS = "RGBYPOCW";
  const PAINTS = [
    { ground: "#d55e00", ink: "#ffffff", path: "M0-1.05L1.02 .72H-1.02z" },
    { ground: "#009e73", ink: "#ffffff", path: "M-.78-.78H.78V.78H-.78z" },
    { ground: "#0072b2", ink: "#ffffff", path: "M-.76 0a.76 .76 0 1 0 1.52 0a.76 .76 0 1 0-1.52 0z", line: 0.42 },
    { ground: "#f0e442", ink: "#57510a",
      path: "M0-1.12L.29-.34L1.12-.3L.48 .21L.69 1.01L0 .56L-.69 1.01L-.48 .21L-1.12-.3L-.29-.34z" },
    { ground: "#cc79a7", ink: "#ffffff", path: "M0-1.15L.8 0L0 1.15L-.8 0z" },
    { ground: "#e69f00", ink: "#4d3500", path: "M-1 0H1M0-1V1", line: 0.55 },
    { ground: "#56b4e9", ink: "#10395a", path: "M-.9-.48H.9M-.9 .48H.9", line: 0.55 },
    { ground: "#dfe2e6", ink: "#3a4350", path: "M-.75-.75L.75 .75M-.75 .75L.75-.75", line: 0.55 },
  ];
  const NO_OFFER = { none: "no offer", timeout: "proposer timed out", dropout: "somebody left" };
  const ANSWERS = { accept: "accepted", reject: "rejected", timeout: "responder timed out", dropout: "somebody left" };

  const signed = (points) => (points > 0 ? `+${points}` : String(points).replace("-", "−"));

  const { words, games, rounds: rows } = JSON.parse(document.getElementById("round-data").textContent);
  const manySessions = rows.some((row) => row[0] !== rows[0][0]);

  function readRound([session, number, condition, period, excluded, partly, game, ...rest]) {
    const [gameId, proposer, responder, offer, response, give, take] = rest.map((index) => words[index]);
    const people = game === undefined ? [] : [proposer, responder];
    return {
      session: words[session], number, condition: words[condition], period, excluded: words[excluded], partly,
      game, gameId, people, offer, give, take, benefit: rest.slice(7),
      // An id means one person only within its session.
      persons: people.map((id) => (manySessions ? `${id} (${words[session]})` : id)),
      outcome: offer === "made" ? ANSWERS[response] ?? "no answer recorded" : NO_OFFER[offer] ?? "not shown",
    };
  }

  function readGame([board, sides, dependency, exchanges, benefits]) {
    const players = sides.map(([row, column, goalRow, goalColumn, chips, noDeal, equilibrium]) =>
      ({ at: [row, column], goal: [goalRow, goalColumn], chips, noDeal, equilibrium }));
    const letters = [...new Set(board.join("") + players[0].chips + players[1].chips)].sort();
    const spare = PAINTS.filter((_, slot) => !letters.includes(USUAL_LETTERS[slot]));
    const paints = Object.fromEntries(
      letters.map((letter) => [letter, PAINTS[USUAL_LETTERS.indexOf(letter)] ?? spare.shift()]));
    return { board, players, dependency, exchanges, benefits, paints };
  }

  const symbol = ({ path, ink, line }, x, y, radius) => svg("path", {
    d: path, transform: `translate(${x} ${y}) scale(${radius})`,
    ...(line ? { fill: "none", stroke: ink, "stroke-width": line } : { fill: ink }),
  });

  function drawChips(letters, paints) {
    if (!letters) return ["nothing"];
    return [...letters].map((letter) => svg("svg", { viewBox: "-10 -10 20 20", role: "img", "aria-label": letter },
      svg("circle", { r: 9.5, fill: paints[letter].ground, stroke: "#1c263540" }), symbol(paints[letter], 0, 0, 4.6)));
  }

  function drawBoard({ board, players, paints }) {
    const picture = svg("svg", {
      viewBox: `0 0 ${board[0].length * 60} ${board.length * 60}`, role: "img", "aria-label": `Board ${board.join(" ")}`,
    });
    const oneGoal = String(players[0].goal) === String(players[1].goal);
    const pieces = players.flatMap((player, side) => [
      { at: player.at, text: "PR"[side], dark: side === 0, corner: 14 },
      ...(oneGoal && side === 1 ? [] : [{ at: player.goal, dark: !oneGoal && side === 0, corner: 4 }]),
    ]);
    board.forEach((letters, row) => [...letters].forEach((letter, column) => {
      const square = svg("g", { transform: `translate(${column * 60} ${row * 60})` },
        svg("rect", { x: 1, y: 1, width: 58, height: 58, rx: 5, fill: paints[letter].ground }),
        symbol(paints[letter], 11, 11, 5.5));
      const here = pieces.filter(({ at }) => at[0] === row && at[1] === column);
      const scale = Math.min(1, 1.8 / here.length);
      here.forEach(({ text, dark, corner }, i) => {
        const [ground, ink] = dark ? [INK, "#fff"] : ["#fff", INK];
        square.append(svg("g", { transform: `translate(${30 + (i - (here.length - 1) / 2) * 30 * scale} 34) scale(${scale})` },
          svg("rect", { x: -14, y: -14, width: 28, height: 28, rx: corner, fill: ground, stroke: ink, "stroke-width": 1.5 }),
          text ? svg("text", { y: 5, "text-anchor": "middle", fill: ink, style: "font-size:15px;font-weight:700" }, text)
               : svg("path", { d: "M-7 9V-9L9-4L-5 1V9z", fill: ink })));
      });
      picture.append(square);
    }));
    return picture;
  }

  function drawExchanges({ benefits, players }, round) {
    const x = scaleOf(benefits.filter((_, i) => i % 2 === 0), 66, 386, 1);
    const y = scaleOf(benefits.filter((_, i) => i % 2 === 1), 252, 34, 1);
    const line = (d, value) => svg("path", { d, stroke: value === 0 ? QUIET : "#e6e9ed" });
    const dot = (cx, cy) => svg("circle", { cx, cy, r: 2.6, fill: "#929cab" });
    const offer = (cx, cy) => svg("circle", { cx, cy, r: 5.5, fill: "#d55e00", stroke: "#fff" });
    const diamond = (left, top) =>
      svg("path", { d: `M${left} ${top - 10}l10 10l-10 10l-10-10z`, fill: "none", stroke: "#0072b2", "stroke-width": 2 });
    const picture = svg("svg", { viewBox: "0 0 400 304", role: "img", "aria-label": "The benefits of every exchange" },
      ...x.ticks.flatMap((tick) => [line(`M${x.at(tick)} 28V260`, tick), label(signed(tick), x.at(tick), 276)]),
      ...y.ticks.flatMap((tick) => [line(`M58 ${y.at(tick)}H394`, tick), label(signed(tick), 54, y.at(tick) + 4, "end")]),
      label("Benefit to the proposer", 226, 298),
      label("Benefit to the responder", -143, 12, "middle", { transform: "rotate(-90)" }),
      dot(62, 11), label("Exchanges", 72, 15, "start"), diamond(172, 11), label("Equilibrium", 188, 15, "start"));
    for (let i = 0; i < benefits.length; i += 2) picture.append(dot(x.at(benefits[i]), y.at(benefits[i + 1])));
    picture.append(diamond(x.at(players[0].equilibrium), y.at(players[1].equilibrium)));
    if (round.offer === "made") {
      picture.append(offer(x.at(round.benefit[0]), y.at(round.benefit[1])), offer(290, 11), label("The offer", 301, 15, "start"));
    }
    return picture;
  }

  const forBoth = (proposer, responder) => `${proposer} proposer, ${responder} responder`;

  function describeRound(round) {
    const period = round.period === null ? "" : `, period ${round.period}`;
    const parts = [html("h3", {}, `Round ${round.number} of session ${round.session}: ${round.condition}${period}`)];
    if (round.excluded) {
      parts.push(html("p", { class: "warning" }, `Left out${round.partly ? " in part" : ""}: ${round.excluded}.`));
    }
    if (round.game === undefined) return parts;
    const game = readGame(games[round.game]);
    const [proposer, responder] = game.players;
    const terms = round.offer !== "made" ? [] : [
      ["Proposer gives", ...drawChips(round.give, game.paints)],
      ["Proposer gets", ...drawChips(round.take, game.paints)],
      ["Benefits", forBoth(...round.benefit.map(signed))],
    ];
    return [...parts, html("div", { class: "parts" },
      drawBoard(game), drawExchanges(game, round),
      facts([
        ["Proposer (P)", round.people[0]], ["holds", ...drawChips(proposer.chips, game.paints)],
        ["Responder (R)", round.people[1]], ["holds", ...drawChips(responder.chips, game.paints)],
        ["Game", `${round.gameId}, with ${game.exchanges} exchanges`], ["Dependent", game.dependency],
      ]),
      facts([
        ...terms, ["Outcome", html("b", {}, round.outcome)],
        ["Equilibrium", forBoth(signed(proposer.equilibrium), signed(responder.equilibrium))],
        ["Scores without a deal", forBoth(proposer.noDeal, responder.noDeal)],
      ])),
      html("p", { class: "note" }, "The flag is the goal; of two, the dark one is the proposer's. " +
        "In a table view, participants saw only the exchanges' scores, and no board or chips.")];
  }

  browse("round", rows.map(readRound), {
    headings: ["Round", "Condition", "Period", "Proposer", "Responder", "Benefits", "Outcome"],
    cells: (round) => [manySessions ? `${round.number} (${round.session})` : round.number, round.condition,
      round.period ?? "", round.people[0] ?? "", round.people[1] ?? "",
      round.offer === "made" ? round.benefit.map(signed).join(" / ") : "",
      round.outcome + (round.excluded ? " (left out)" : "")],
    describe: describeRound,
  });
})();
