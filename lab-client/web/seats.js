// Which seat this tab takes. docs/browser.md states the rules.
//
// A seat is { token, code, label, askedLabel, outsideId, session, confirmed, over, usedAt, holder }. It is kept in the
// tab's history entry, which outlasts a reload even where storage is blocked, and in local storage, which outlasts the tab.

const HOUR = 3600 * 1000;
/** So long after its last use, a link without a code still returns to a seat. */
const RESUME_FOR = 12 * HOUR;
const KEEP_FOR = 30 * 24 * HOUR;
/** A tab that has not answered by then has crashed. One that closes says so, and nobody waits for it. */
const ROLL_CALL = 4000;

/** What is left empty in `wanted` fits any seat. */
function fits(seat, wanted) {
  return (
    (!wanted.code || seat.code.toLowerCase() === wanted.code.toLowerCase()) &&
    (!wanted.label || seat.label === wanted.label) &&
    (!wanted.outsideId || seat.outsideId === wanted.outsideId)
  );
}

export class Seats {
  constructor(store) {
    this.store = store;
    this.tab = crypto.getRandomValues(new Uint32Array(2)).join("-");
    this.seat = null;
    this.outsideId = "";
    this.askedLabel = "";
    /** The code came from an earlier visit, and the server has yet to accept it. */
    this.guessedCode = false;
    store.channel?.addEventListener("message", ({ data }) => {
      if (data.asked === this.tab) store.channel.postMessage({ present: this.tab });
    });
    addEventListener("pagehide", () => this.release());
    addEventListener("pageshow", () => this.seat && this.save(this.tab));
  }

  /** Completes the link's code and label from the seat to return to, if there is one. */
  async fillIn(link) {
    for (const seat of this.store.values()) {
      if (Date.now() - seat.usedAt > KEEP_FOR) this.store.remove(seat.token);
    }
    const holders = this.store.values().filter((seat) => seat.holder && fits(seat, link));
    await Promise.all(holders.map((seat) => this.callTab(seat.holder)));
    const recent = (seat) => seat.confirmed && !seat.over && Date.now() - seat.usedAt < RESUME_FOR;
    this.seat = this.candidates(link).find((seat) => link.code || recent(seat)) ?? null;
    this.guessedCode = this.seat !== null && !link.code;
    this.outsideId = link.outsideId;
    // The token alone returns to a seat. In a later session, what the last person was given must not pass to the next.
    return { ...link, code: link.code || this.seat?.code || "", label: link.label || this.seat?.askedLabel || "" };
  }

  /** The token to join with: a known one, or else `fresh`. */
  claim(code, label, fresh) {
    const wanted = { code, label, outsideId: this.outsideId };
    this.askedLabel = label;
    if (!this.seat?.confirmed || !fits(this.seat, wanted)) {
      this.release();
      this.seat = this.candidates(wanted)[0] ?? { ...wanted, token: fresh, confirmed: false };
    }
    this.save(this.tab);
    return this.seat.token;
  }

  /** The server has welcomed the token to this seat. */
  confirm(label, session) {
    this.guessedCode = false;
    if (this.seat.session !== session) this.seat.outsideId = this.outsideId;
    const askedLabel = this.askedLabel === label ? label : "";
    Object.assign(this.seat, { label, askedLabel, session, confirmed: true, over: false });
    // A link that had to be corrected in the form must still work on a reload.
    const link = new URL(location.href);
    if (link.searchParams.has("code")) link.searchParams.set("code", this.seat.code);
    if (link.searchParams.has("seat")) link.searchParams.set("seat", label);
    history.replaceState(history.state, "", link);
    this.save(this.tab);
  }

  release() {
    if (this.seat && !this.heldByAnother(this.seat)) this.save(null);
  }

  /** The server runs a session with another code. */
  forget() {
    // The token stays for a link with its code, since its session may be resumed.
    this.seat.over = true;
    this.save(null);
    this.seat = null;
    // Whoever sits here now never typed that code, and gets an empty form instead of a complaint.
    if (this.guessedCode) location.reload();
  }

  /** The tab's own seat first, then the others from the latest. A seat open elsewhere must be asked for by name. */
  candidates(wanted) {
    // A label that the server never accepted is not tried again unasked.
    const stored = this.store.values().filter((seat) => seat.confirmed || seat.label === wanted.label);
    stored.sort((a, b) => b.usedAt - a.usedAt);
    const named = wanted.label || wanted.outsideId;
    return [history.state?.seat, ...stored].filter(
      (seat) => seat && fits(seat, wanted) && (named || !this.heldByAnother(seat)),
    );
  }

  heldByAnother({ token }) {
    const holder = this.store.get(token)?.holder;
    return Boolean(holder) && holder !== this.tab;
  }

  async callTab(tab) {
    const answered = await new Promise((resolve) => {
      this.store.channel?.addEventListener("message", ({ data }) => data.present === tab && resolve(true));
      this.store.channel?.postMessage({ asked: tab });
      setTimeout(resolve, ROLL_CALL, false);
    });
    if (answered) return;
    for (const seat of this.store.values()) {
      if (seat.holder === tab) this.store.set(seat.token, { ...seat, holder: null });
    }
  }

  save(holder) {
    Object.assign(this.seat, { holder, usedAt: Date.now() });
    this.store.set(this.seat.token, this.seat);
    history.replaceState({ seat: this.seat }, "");
  }
}
