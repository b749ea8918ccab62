// Lists the dialogues that transcripts_section.cpp wrote, and shows one. Without a listing, it is the chat of a one-shot round.
"use strict";
(() => {
  const { QUIET, html, svg, label, facts, scaleOf, browse } = viewerKit;
  const COLORS = ["#0072b2", "#d55e00"];
  const DEAL = "#007a58";

  const { words, dialogues: rows } = JSON.parse(document.getElementById("dialogue-data").textContent);
  const manySessions = rows.some((row) => row[0] !== rows[0][0]);
  const sidesOf = (body) => (body?.listing ? ["Buyer", "Seller"] : ["Proposer", "Responder"]);
  const signed = (number) => (Math.abs(number) < 0.005 ? 0 : number).toFixed(2).replace("-", "−");
  const sum = (body, amount) => (body.listing ? words[body.listing[0]] : "") +
    amount.toLocaleString("en", { minimumFractionDigits: Number.isInteger(amount) ? 0 : 2, maximumFractionDigits: 2 });

  function readDialogue([session, key, condition, period, excluded, body]) {
    const people = body ? body.people.map((index) => words[index]) : [];
    return {
      session: words[session], key: words[key], condition: words[condition], period, excluded: words[excluded], body,
      // An id means one person only within its session.
      persons: people.map((id) => (manySessions ? `${id} (${words[session]})` : id)),
      names: people.map((id, side) => words[body.agents[side]] || id),
      ending: body ? words[body.ending] : "not shown",
    };
  }

  function drawPrices(body) {
    const [, listed, target] = body.listing;
    const named = body.lines.filter((line) => line.length > 2)
      .map(([side, , , price], i) => ({ side, price, number: i + 1 }))
      .filter(({ price }) => price !== null && price <= 2 * listed);
    const levels = [["Listed", listed, QUIET], ["Target", target, QUIET], ...(body.sale ? [["Deal", body.sale[0], DEAL]] : [])];
    const x = scaleOf([1, Math.max(2, body.length)], 76, 340, 1);
    const y = scaleOf([...levels.map((level) => level[1]), ...named.map(({ price }) => price)], 205, 40, 0.01);
    const mark = (side, cx, cy) => (side === 0 ? svg("circle", { cx, cy, r: 4.5, fill: COLORS[0] })
                                               : svg("rect", { x: cx - 4, y: cy - 4, width: 8, height: 8, fill: COLORS[1] }));
    const picture = svg("svg", { viewBox: "0 0 400 256", class: "trace", role: "img", "aria-label": "The prices that were named" },
      ...x.ticks.map((tick) => label(tick, x.at(tick), 230)),
      ...y.ticks.flatMap((tick) => [svg("path", { d: `M66 ${y.at(tick)}H350`, stroke: "#e6e9ed" }),
        label(tick.toLocaleString("en"), 61, y.at(tick) + 4, "end")]),
      label("Message, with its model-labelled price", 208, 250),
      ...sidesOf(body).flatMap((name, side) => [mark(side, 76 + 80 * side, 14), label(name, 86 + 80 * side, 18, "start")]));
    for (const [name, price, stroke] of levels) {
      picture.append(svg("path", { d: `M66 ${y.at(price)}H350`, stroke, "stroke-width": 1.5, "stroke-dasharray": "4 3" }));
      const hidden = name !== "Deal" && body.sale && Math.abs(y.at(price) - y.at(body.sale[0])) < 12;
      if (!hidden) picture.append(label(name, 355, y.at(price) + 4, "start", { fill: stroke }));
    }
    for (const side of [0, 1]) {
      const points = named.filter((each) => each.side === side).map(({ number, price }) => [x.at(number), y.at(price)]);
      picture.append(svg("polyline", { points: points.join(" "), fill: "none", stroke: COLORS[side], "stroke-width": 1.5 }),
        ...points.map((point) => mark(side, ...point)));
    }
    return picture;
  }

  function factsOf({ body, names, ending }) {
    const sides = sidesOf(body);
    const person = (side) => {
      const rating = body.ratings[1 - side];
      return [sides[side], (body.agents[side] ? "the agent " : "") + names[side] + (rating ? `, rated ${rating} of 5` : "")];
    };
    return facts([[body.listing ? "Listing" : "Scenario", words[body.title]], person(0), person(1),
      ...(body.listing ? [["Listed price", sum(body, body.listing[1])], ["Buyer's target", sum(body, body.listing[2])]] : []),
      ["Outcome", html("b", {}, body.sale ? `deal at ${sum(body, body.sale[0])}` : ending)],
      ...(body.sale ? [["Utilities", `buyer ${signed(body.sale[1])}, seller ${signed(-body.sale[1])}`],
        ["Fairness", signed(-2 * Math.abs(body.sale[1]))]] : [])]);
  }

  function lineRow(body, [side, text, intent, price = null]) {
    const short = (cell, more = "") => html("td", { class: `short ${more}` }, cell);
    return html("tr", { class: intent === undefined ? "closing" : "" }, short(sidesOf(body)[side], `side${side}`),
      html("td", {}, intent === undefined ? html("b", {}, words[text]) : words[text]),
      short(words[intent ?? 0]), short(price === null ? "" : sum(body, price)));
  }

  function describeDialogue(item) {
    const { body } = item;
    const parts = [html("h3", {}, `${item.key} of session ${item.session}: ${item.condition}`)];
    if (item.excluded) parts.push(html("p", { class: "warning" }, `Left out: ${item.excluded}.`));
    if (!body) return parts;
    const parsers = [...new Set(body.lines.map((line) => words[line[4] ?? 0]).filter(Boolean))].map((name) => `“${name}”`);
    const head = ["By", "What", "Model's intent", "Model's price"].map((text) => html("th", { class: "short" }, text));
    return [...parts,
      html("div", { class: "parts" }, factsOf(item), ...(body.listing ? [drawPrices(body)] : [])),
      html("div", { class: "lines", tabindex: 0 }, html("table", {},
        html("thead", {}, html("tr", {}, ...head)), html("tbody", {}, ...body.lines.map((line) => lineRow(body, line))))),
      html("p", { class: "note" }, (parsers.length ? `Intents and prices are model-labelled, by the parser ${parsers.join(" and ")}. ` : "") +
        "Only a formal offer binds.")];
  }

  const items = rows.map(readDialogue);
  const sides = sidesOf(items.find((item) => item.body)?.body);
  browse("dialogue", items, {
    headings: ["Dialogue", "Condition", ...sides, "Messages", "Outcome"],
    cells: ({ key, session, condition, names, body, ending, excluded }) => [manySessions ? `${key} (${session})` : key, condition,
      names[0] ?? "", names[1] ?? "", body?.length ?? "",
      (body?.sale ? sum(body, body.sale[0]) : ending) + (excluded ? " (left out)" : "")],
    describe: describeDialogue,
    moreFilters: {
      Agent: (item) => (item.body?.agents ?? []).filter(Boolean).map((index) => words[index]),
      Outcome: (item) => [item.ending],
    },
  });
})();
