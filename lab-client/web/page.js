// Loads the client, starts the program that the link asks for, and says in plain HTML when it cannot.
import { Frames } from "./frames.js";
import { Keyboard } from "./keyboard.js";
import { followPointer } from "./pointer.js";
import { Seats } from "./seats.js";
import { openStore } from "./store.js";

const canvas = document.querySelector("canvas");
const folder = new URL(".", location.href);
const link = new URLSearchParams(location.search);
const parameter = (name) => (link.get(name) ?? "").trim();

/** Covers the canvas with the section of index.html that has this id; null uncovers it. */
function showMessage(id) {
  document.querySelector("main").hidden = id === null;
  for (const section of document.querySelectorAll("main > section")) section.hidden = section.id !== id;
}

function openLink(address) {
  if (/^https?:\/\//i.test(address)) location.assign(address);
}

function openConsole(tab) {
  const store = openStore("sessionStorage", `ctlab console ${folder.pathname} `);
  tab.openConsole(store.get("secret") ?? "");
  // Not at unloading, which a discarded tab never sees.
  return () => store.set("secret", tab.secret());
}

async function takePart(tab) {
  const seats = new Seats(openStore("localStorage", `ctlab seat ${folder.pathname} `));
  const { code, label, outsideId } = await seats.fillIn({
    code: parameter("code"),
    label: parameter("seat"),
    outsideId: parameter("id") || parameter("PROLIFIC_PID"),
  });
  tab.takePart(code, label, outsideId, seats);
  return () => {};
}

function surviveContextLoss(tab, frames) {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault(); // Else the browser does not restore it.
    frames.stop();
    showMessage("picture-lost");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    tab.restore();
    frames.start();
    showMessage(null);
  });
}

async function start() {
  const { default: loadClient } = await import("./ctlab.js");
  const client = await loadClient({ copyText: (text) => keyboard.copy(text) });
  if (!client.openWebGl()) return showMessage("no-webgl");

  let keepState = () => {};
  function redraw() {
    document.title = tab.title();
    keepState();
    frames.request();
  }
  const tab = new client.Tab({ address: folder.href.replace(/^http/, "ws"), redraw, openLink });
  const frames = new Frames(client, tab, canvas, link.has("layout"), () => keyboard.followCaret());
  const keyboard = new Keyboard(client, frames, document.querySelector("textarea"));
  keepState = link.has("console") ? openConsole(tab) : await takePart(tab);

  followPointer(client, frames, keyboard, canvas);
  surviveContextLoss(tab, frames);
  addEventListener("error", (event) => {
    // The browser's extensions raise errors here too.
    if (!event.filename?.startsWith(folder.href)) return;
    frames.stop();
    showMessage("fault");
  });
  frames.start();
  redraw();
  showMessage(null);
}

start().catch((error) => {
  console.error(error);
  showMessage("not-loaded");
});
