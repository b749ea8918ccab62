// A part of the browser's storage. Where that is blocked or full, it holds nothing.

function attempt(action, otherwise) {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** `kind` is "localStorage" or "sessionStorage". */
export function openStore(kind, prefix) {
  const get = (name) => attempt(() => JSON.parse(window[kind].getItem(prefix + name)), null);
  const names = () => attempt(() => Object.keys(window[kind]), []).filter((key) => key.startsWith(prefix));
  return {
    get,
    set: (name, value) => attempt(() => window[kind].setItem(prefix + name, JSON.stringify(value))),
    remove: (name) => attempt(() => window[kind].removeItem(prefix + name)),
    values: () => names().map((key) => get(key.slice(prefix.length))).filter(Boolean),
    /** To the other tabs that share it. */
    channel: attempt(() => new BroadcastChannel(prefix), null),
  };
}
