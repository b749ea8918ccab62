// Lists the negotiations that traces_section.cpp wrote, and draws one. Utilities come in thousandths.
"use strict";
(() => {
  const { INK, QUIET, html, svg, label, facts, scaleOf, browse } = viewerKit;
  const SIDES = ["Proposer", "Responder"];
  const COLORS = ["#0072b2", "#d55e00"];
  const DEAL = "#007a58";
  const GRID = "#e6e9ed";

  const { words, scenarios, negotiations: rows } = JSON.parse(document.getElementById("negotiation-data").textContent);
  const manySessions = rows.some((row) => row[0] !== rows[0][0]);
  const utility = (thousandths) => (thousandths / 1000).toFixed(2).replace("-", "−");
  const pairs = (flat) => Array.from({ length: flat.length / 2 }, (_, i) => [flat[2 * i], flat[2 * i + 1]]);
  const both = (point) => point.map(utility).join(" / ");

  function readNegotiation([session, key, condition, period, excluded, body]) {
    const people = body ? body.people.map((index) => words[index]) : [];
    return {
      session: words[session], key: words[key], condition: words[condition], period, excluded: words[excluded], body, people,
      // An id means one person only within its session.
      persons: people.map((id) => (manySessions ? `${id} (${words[session]})` : id)),
      fate: body ? words[body.fate] : "not shown",
      scenario: body && scenarios[body.scenario],
    };
  }

  // A line of a kind that is not known here is listed all the same, with its kind as its class.
  function readLines({ body, scenario }) {
    const outcome = (index) =>
      (index >= 0 ? { terms: scenario.outcomes[index][0], at: scenario.outcomes[index].slice(1) } : null);
    let turns = 0;
    return body.lines.map(([kind, side, text, about = -1, tag = 0, seconds = 0, note = 0, noted = -1]) => ({
      kind: words[kind], side, text: words[text], outcome: outcome(about), tag: words[tag], seconds,
      note: words[note], noted: outcome(noted), turn: words[kind] === "act" ? ++turns : null,
    }));
  }

  const offersOf = (lines, side) => lines.filter((line) => line.turn && line.side === side && line.outcome);
  const path = (points, more) => svg("polyline", { points: points.join(" "), fill: "none", ...more });
  const mark = (side, [x, y], hollow = false) => {
    const paint = { fill: hollow ? "#fff" : COLORS[side], stroke: hollow ? COLORS[side] : "#fff", "stroke-width": hollow ? 2 : 1 };
    return side === 0 ? svg("circle", { cx: x, cy: y, r: 4.5, ...paint })
                      : svg("rect", { x: x - 4, y: y - 4, width: 8, height: 8, ...paint });
  };
  const ring = ([cx, cy]) => svg("circle", { cx, cy, r: 9, fill: "none", stroke: DEAL, "stroke-width": 2.5 });
  const sign = (shape) => ([x, y], stroke = INK) => svg("path", { d: `M${x} ${y}${shape}`, fill: "none", stroke, "stroke-width": 1.5 });
  const alternativeSign = sign("m-7 0h14m-7-7v14");
  const isAlternative = (line) => line.kind === "dialogue" && line.outcome;
  const nashSign = sign("m0-7l7 7l-7 7l-7-7z");
  const kalaiSign = sign("m0-7l7 12h-14z");
  const noDealSign = sign("m-5-5l10 10m0-10l-10 10");

  // Marks an offer in both pictures while the pointer is on its line.
  function addMark(picture, line, at, hollow) {
    const halo = svg("circle", { cx: at[0], cy: at[1], r: 13, fill: COLORS[line.side], opacity: 0 });
    const node = mark(line.side, at, hollow);
    node.append(svg("title", {}, `Turn ${line.turn}: ${line.outcome.terms}`));
    picture.append(halo, node);
    (line.halos ??= []).push(halo);
  }

  function frame(description, x, y, xText, xTitle, yTitle, keys) {
    return svg("svg", { viewBox: "0 0 400 390", class: "trace", role: "img", "aria-label": description },
      ...x.ticks.flatMap((tick) => [svg("path", { d: `M${x.at(tick)} 48V348`, stroke: GRID }), label(xText(tick), x.at(tick), 364)]),
      ...y.ticks.flatMap((tick) => [svg("path", { d: `M50 ${y.at(tick)}H396`, stroke: GRID }), label(tick / 1000, 45, y.at(tick) + 4, "end")]),
      label(xTitle, 222, 385), label(yTitle, -198, 12, "middle", { transform: "rotate(-90)" }),
      ...keys.flatMap(([text, draw], i) => {
        const at = [(keys.length > 4 ? 30 : 60) + Math.floor(i / 2) * 102, 11 + (i % 2) * 21];
        return [draw(at), label(text, at[0] + 14, at[1] + 4, "start")];
      }));
  }
  const sideKeys = SIDES.map((name, side) => [name, (at) => mark(side, at)]);
  const strokeKey = (more) => ([x, y]) => path([[x - 9, y], [x + 9, y]], { stroke: QUIET, "stroke-width": 1.5, ...more });

  function drawOutcomes({ scenario, body }, lines) {
    const all = [...pairs(scenario.sample), ...pairs(scenario.frontier), scenario.no_deal, [0, 0], [1000, 1000]];
    const x = scaleOf(all.map((point) => point[0]), 60, 386, 1);
    const y = scaleOf(all.map((point) => point[1]), 338, 58, 1);
    const at = (point) => [x.at(point[0]), y.at(point[1])];
    const dot = ([cx, cy]) => svg("circle", { cx, cy, r: 1.8, fill: "#b4bcc7" });
    const picture = frame("Both sides' offers among the outcomes", x, y, (tick) => tick / 1000,
      "Proposer's utility", "Responder's utility",
      [...sideKeys, ["Outcomes", dot], ["Frontier", strokeKey()], ["Deal", ring], ["No deal", noDealSign], ["Nash", nashSign], ["Kalai", kalaiSign]]);
    picture.append(...pairs(scenario.sample).map((point) => dot(at(point))),
      path(pairs(scenario.frontier).map(at), { stroke: QUIET, "stroke-width": 1.5 }),
      nashSign(at(scenario.nash)), kalaiSign(at(scenario.kalai)), noDealSign(at(scenario.no_deal)));
    for (const side of [0, 1]) {
      const offers = offersOf(lines, side);
      picture.append(path(offers.map((line) => at(line.outcome.at)), { stroke: COLORS[side], "stroke-width": 1.5, opacity: 0.7 }));
      offers.forEach((line, i) => addMark(picture, line, at(line.outcome.at), i === 0));
    }
    for (const line of lines.filter(isAlternative)) {
      const node = alternativeSign(at(line.outcome.at), COLORS[line.side]);
      node.append(svg("title", {}, `Alternative: ${line.outcome.terms}`));
      picture.append(node);
    }
    if (body.deal >= 0) picture.append(ring(at(scenario.outcomes[body.deal].slice(1))));
    return picture;
  }

  function drawTurns({ body }, lines) {
    const x = scaleOf([1, Math.max(2, body.turns)], 60, 386, 1);
    const y = scaleOf([0, 1000], 338, 58, 1);
    const dashed = { "stroke-dasharray": "4 3" };
    const picture = frame("What each offer was worth", x, y, String, "Turn", "Utility of the offer",
      [...sideKeys, ["To its maker", strokeKey()], ["To the other", strokeKey(dashed)]]);
    for (const side of [0, 1]) {
      const offers = offersOf(lines, side);
      const at = (line, to) => [x.at(line.turn), y.at(line.outcome.at[to])];
      const stroke = { stroke: COLORS[side], "stroke-width": 1.5 };
      picture.append(path(offers.map((line) => at(line, 1 - side)), { ...stroke, ...dashed }), path(offers.map((line) => at(line, side)), stroke));
      offers.forEach((line, i) => {
        const [cx, cy] = at(line, 1 - side);
        picture.append(svg("circle", { cx, cy, r: 2.2, fill: COLORS[side] }));
        addMark(picture, line, at(line, side), i === 0);
      });
    }
    return picture;
  }

  function lineRow(line, timed) {
    const short = (text, more = "") => html("td", { class: `short ${more}` }, text);
    const what = html("td", {}, line.outcome ? `${line.text}: ${line.outcome.terms}` : line.text);
    if (line.note) {
      const bid = line.noted ? `${line.turn ? " Suggested" : ""} (${both(line.noted.at)}): ${line.noted.terms}` : "";
      what.append(html("p", { class: "note" }, line.note + bid));
    }
    const row = html("tr", { class: line.kind }, short(line.turn ?? ""), short(timed && (line.turn || line.kind === "dialogue") ? `${line.seconds} s` : ""),
      short(SIDES[line.side] ?? "", `side${line.side}`), what, short(line.outcome ? both(line.outcome.at) : ""), short(line.tag));
    for (const [event, opacity] of [["mouseenter", 0.3], ["mouseleave", 0]])
      row.addEventListener(event, () => line.halos?.forEach((halo) => halo.setAttribute("opacity", opacity)));
    return row;
  }

  // They can outnumber the acts many times, so they wait to be asked for.
  function privateSwitch(lines) {
    const count = lines.filter((line) => line.kind === "private").length;
    return count === 0 ? [] : [html("label", { class: "private-switch" }, html("input", { type: "checkbox" }),
      ` Show what the other side never saw: ${count} private ${count === 1 ? "line" : "lines"}`)];
  }

  function describeNegotiation(item) {
    const { body, scenario } = item;
    const parts = [html("h3", {}, `${item.key} of session ${item.session}: ${item.condition}`)];
    if (item.excluded) parts.push(html("p", { class: "warning" }, `Left out: ${item.excluded}.`));
    if (!body) return parts;
    const lines = readLines(item);
    const person = (side) => [SIDES[side],
      [item.people[side], scenario.roles[side], words[body.marks[side]]].filter(Boolean).join(", ")];
    const timed = lines.some((line) => line.seconds > 0);
    const head = ["Turn", timed ? "At" : "", "By", "What", "Utilities", "Class"].map((text) => html("th", { class: "short" }, text));
    return [...parts,
      html("div", { class: "parts" }, drawOutcomes(item, lines), drawTurns(item, lines),
        facts([person(0), person(1), ["Scenario", `${scenario.title || scenario.id}, with ${scenario.count} outcomes`],
          ["Outcome", html("b", {}, item.fate)]]),
        facts([["Utilities, as paid", both(body.utilities)], ["Points", body.points.join(" / ")],
          ["To the frontier", (body.distances[0] / 1000).toFixed(3)], ["To the Nash point", (body.distances[1] / 1000).toFixed(3)]])),
      ...privateSwitch(lines),
      html("div", { class: "lines", tabindex: 0 }, html("table", {},
        html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...lines.map((line) => lineRow(line, timed))))),
      html("p", { class: "note" }, "Pairs of numbers are the proposer's and the responder's. Offers and classes are by true utilities, " +
        "which the sides may not have known, and before any discount. An open marker is a side's first offer. " +
        "Of many outcomes a sample is drawn, and of tied Nash points one; the distance is to the nearest." +
        (lines.some(isAlternative) ? " A plus sign is an alternative, in the colour of the side that suggested it." : "") +
        (scenario.roles[0] ? "" : " Whoever offers an exchange, “give” and “take” are the proposer's."))];
  }

  browse("negotiation", rows.map(readNegotiation), {
    headings: ["Negotiation", "Condition", "Scenario", "Proposer", "Responder", "Turns", "Utilities", "Outcome"],
    cells: (item) => [manySessions ? `${item.key} (${item.session})` : item.key, item.condition, item.scenario?.id ?? "",
      item.people[0] ?? "", item.people[1] ?? "", item.body?.turns ?? "", item.body ? both(item.body.utilities) : "",
      item.fate + (item.excluded ? " (left out)" : "")],
    describe: describeNegotiation,
    moreFilters: { Scenario: (item) => (item.scenario ? [item.scenario.id] : []), Outcome: (item) => [item.fate] },
  });
})();
