// What the viewers share: elements, scales, and a list with filters. Users' texts enter only as text nodes.
"use strict";
globalThis.viewerKit ??= (() => {
  const PAGE = 8;
  const INK = "#1c2635";
  const QUIET = "#55616f";

  const fill = (node, attributes, children) => {
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
    node.append(...children);
    return node;
  };
  const html = (tag, attributes, ...children) => fill(document.createElement(tag), attributes, children);
  const svg = (tag, attributes, ...children) =>
    fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
  const label = (text, x, y, anchor = "middle", more = {}) =>
    svg("text", { x, y, "text-anchor": anchor, fill: INK, ...more }, text);
  const facts = (entries) =>
    html("dl", {}, ...entries.flatMap(([term, ...parts]) => [html("dt", {}, term), html("dd", {}, ...parts)]));

  function scaleOf(values, from, to, leastStep) {
    const low = values.reduce((a, b) => Math.min(a, b));
    const span = values.reduce((a, b) => Math.max(a, b)) - low || 1;
    const power = 10 ** Math.floor(Math.log10(span / 8));
    const step = Math.max(leastStep, [1, 2, 5, 10].find((factor) => factor * power >= span / 8) * power);
    const ticks = [];
    for (let tick = Math.ceil(low / step) * step; tick <= low + span; tick += step) ticks.push(tick);
    return { ticks, at: (value) => from + ((value - low) / span) * (to - from) };
  }

  const USUAL_FILTERS = {
    Condition: (item) => [item.condition],
    Person: (item) => item.persons,
    Period: (item) => (item.period === null ? [] : [String(item.period)]),
    Use: (item) => (item.excluded ? ["left out", `left out: ${item.excluded}`] : ["counted"]),
  };

  function makeFilter(name, valuesOf, items, onChange) {
    const values = [...new Set(items.flatMap(valuesOf))].sort(new Intl.Collator("en", { numeric: true }).compare);
    const select = html("select", {});
    for (const value of ["all", ...values]) select.append(new Option(value));
    select.addEventListener("change", onChange);
    return {
      node: html("label", {}, `${name} `, select),
      passes: (item) => select.selectedIndex === 0 || valuesOf(item).includes(values[select.selectedIndex - 1]),
    };
  }

  // `cells` gives an item's row in the list, and `describe` the nodes that show it.
  function browse(thing, items, { headings, cells, describe, moreFilters = {} }) {
    const filters = Object.entries({ ...USUAL_FILTERS, ...moreFilters })
      .map(([name, valuesOf]) => makeFilter(name, valuesOf, items, refilter));
    const rows = html("tbody", {});
    const range = html("span", { "aria-live": "polite" });
    const earlier = html("button", {}, "Earlier");
    const later = html("button", {}, "Later");
    const detail = html("div", { class: "viewer-item", "aria-live": "polite" });
    let shown = [];
    let current = 0;

    function listRow(item, index) {
      const [name, condition, ...rest] = cells(item);
      const row = html("tr", { class: `${index === current ? "open" : ""} ${item.excluded ? "left-out" : ""}` },
        html("th", {}, html("button", {}, name)), html("th", {}, condition), ...rest.map((cell) => html("td", {}, cell)));
      row.addEventListener("click", () => {
        show(index);
        rows.querySelector(".open button").focus();
      });
      return row;
    }

    function show(index) {
      current = index;
      const first = index - (index % PAGE);
      const page = shown.slice(first, first + PAGE);
      rows.replaceChildren(...page.map((item, i) => listRow(item, first + i)));
      range.textContent =
        page.length ? `${first + 1} to ${first + page.length} of ${shown.length}` : `No ${thing} fits these filters.`;
      earlier.disabled = first === 0;
      later.disabled = first + PAGE >= shown.length;
      detail.replaceChildren(...(page.length ? describe(shown[index]) : []));
    }

    function refilter() {
      shown = items.filter((item) => filters.every(({ passes }) => passes(item)));
      show(Math.max(0, shown.findIndex((item) => !item.excluded)));
    }

    earlier.addEventListener("click", () => show(current - (current % PAGE) - PAGE));
    later.addEventListener("click", () => show(current - (current % PAGE) + PAGE));
    const head = html("tr", {}, ...headings.map((text, i) => html("th", i < 2 ? { class: "label" } : {}, text)));
    document.getElementById(`${thing}-viewer`).append(
      html("div", { class: "filters" }, ...filters.map(({ node }) => node)),
      html("div", { class: "viewer-list" },
        html("div", { class: "scroll" }, html("table", {}, html("thead", {}, head), rows)),
        html("p", { class: "pager" }, earlier, range, later)),
      detail);
    refilter();
  }

  // Paper cannot be unfolded.
  addEventListener("beforeprint", () => document.querySelectorAll("details").forEach((part) => (part.open = true)));
  return { INK, QUIET, html, svg, label, facts, scaleOf, browse };
})();
