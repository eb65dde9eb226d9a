/** The Players tab: who sits where, the links that invite others, and ending a battle by agreement. */

import { call } from "../api.js";
import { byId, el, fill } from "../dom.js";
import { sideName } from "../figures.js";
import { showInvitation } from "./invitation.js";
import { showFailure } from "./notice.js";

/** @typedef {import("../types.js").Seat} Seat */

export class Seats {
  /** @type {import("../types.js").Company} */
  #company;
  /** @type {import("../types.js").State} */
  #state;
  /** @type {import("../types.js").Invitation[]} */
  #links = [];
  #drawn = "";
  #seated = "";
  #bot = "quick";

  /** @param {import("../types.js").Scenario} scenario @param {string} game The game's path in the API. @param {(command: object) => void} send */
  constructor(scenario, game, send) {
    this.scenario = scenario;
    this.game = game;
    this.send = send;
    byId("mail")?.addEventListener("change", ({ target: box }) =>
      call("PUT", "/notices/mail", { wanted: box.checked }).catch((error) => {
        box.checked = !box.checked;
        showFailure(error);
      }),
    );
  }

  /** @param {import("../types.js").Company} company @param {import("../types.js").State} state */
  show(company, state) {
    [this.#company, this.#state] = [company, state];
    this.#draw();
    const seated = JSON.stringify(company.seats.map(({ player, rights }) => [player, rights]));
    if (seated !== this.#seated && company.may_invite) this.#readLinks().catch(() => (this.#seated = ""));
    this.#seated = seated;
  }

  async #readLinks() {
    this.#links = await call("GET", `${this.game}/invitations`);
    this.#draw();
    const dialog = byId("invitation");
    if (!this.#links.some(({ token }) => token === dialog.dataset.token)) dialog.close();
    if (location.hash !== "#invite") return;
    history.replaceState(null, "", location.pathname);
    if (this.#links.length) this.#open(this.#links[0]);
  }

  #draw() {
    const { seats, may_invite: mayInvite } = this.#company;
    const { viewer, result } = this.#state;
    const now = JSON.stringify([seats, this.#links, viewer, result]);
    if (now === this.#drawn) return;
    this.#drawn = now;
    const playing = !result && seats.some(({ yours, bot, conceded, side }) => yours && !bot && !conceded && side === viewer);
    fill(
      byId("seats"),
      this.scenario.sides.map(({ seated = true }, side) => seated && this.#side(side, seats.filter((seat) => seat.side === side))),
      seats.some(({ rights }) => rights.includes("bot")) && this.#botChooser(),
      mayInvite && [el("h3", {}, "Spectators"), el("p", {}, "They see the table and the log, and no side's secrets."), el("p", { class: "deeds" }, this.#inviter([], "Invite spectators"))],
      playing && this.#endings(),
    );
    this.#showProposal(playing);
  }

  #botChooser() {
    const options = Object.entries(this.#company.bots).map(([id, name]) => el("option", { value: id, selected: id === this.#bot }, name));
    return el("p", { class: "deeds" }, el("label", {}, "Hand seats to ", el("select", { onchange: ({ target }) => (this.#bot = target.value) }, options)));
  }

  /** @param {number} side @param {Seat[]} seats */
  #side(side, seats) {
    const whole = seats.length > 1 && this.#deeds(seats, "the whole side");
    return [el("h3", {}, sideName(this.scenario, side)), el("ul", {}, seats.map((seat) => this.#seat(seat, seats.length > 1))), whole];
  }

  /** @param {Seat} seat @param {boolean} oneOfSeveral */
  #seat(seat, oneOfSeveral) {
    const { force, player, bot, yours, awaited, conceded } = seat;
    const person = player && [el("bdi", {}, player), yours && " (you)"];
    const who = bot ? [`The ${bot} bot`, person && [", for ", person]] : (person ?? el("i", {}, "Open"));
    const name = force.replace(/ \([^(]*\)$/, "");
    return el(
      "li",
      { "data-seat": seat.number },
      el("p", {}, oneOfSeveral && el("b", {}, name), el("span", {}, who), awaited && el("span", { class: "badge" }, "To play"), conceded && el("span", { class: "badge" }, "Conceded")),
      this.#deeds([seat], ""),
    );
  }

  /** The buttons for what may be done with all of some seats. @param {Seat[]} seats @param {string} heading */
  #deeds(seats, heading) {
    const may = (right) => seats.every(({ rights }) => rights.includes(right));
    const [{ yours, player }] = seats;
    const change = (to, words) => may(to) && el("button", { onclick: () => this.#change(seats, to) }, words);
    const buttons = [
      may("invite") && this.#inviter(seats.map(({ number }) => number), "Invite"),
      change("me", yours ? "Take back" : "Take"),
      change("bot", "Hand to a bot"),
      change("open", yours ? "Leave" : player ? "Unseat" : "Stop the bot"),
    ].filter(Boolean);
    return buttons.length > 0 && el("p", { class: "deeds" }, heading && el("small", {}, `For ${heading}`), buttons);
  }

  /** @param {number[]} seats @param {string} words */
  #inviter(seats, words) {
    const standing = this.#links.some((link) => link.seats.join() === seats.join());
    const invite = async () => {
      const link = this.#links.find((each) => each.seats.join() === seats.join());
      await this.#readLinks();
      this.#open(this.#links.find(({ token }) => token === link?.token) ?? (await call("POST", `${this.game}/invitations`, { seats })));
      await this.#readLinks();
    };
    return el("button", { onclick: () => invite().catch(showFailure) }, standing ? "Show the link" : words);
  }

  /** @param {import("../types.js").Invitation} link */
  #open(link) {
    showInvitation(link, () => call("DELETE", `${this.game}/invitations/${link.token}`).then(() => this.#readLinks(), showFailure));
  }

  /** @param {Seat[]} seats @param {string} to */
  #change(seats, to) {
    const [{ yours, player }] = seats;
    const lastPerson = to === "bot" && this.#company.seats.every(({ number, bot }) => bot || seats.some((seat) => seat.number === number));
    const warning = lastPerson
      ? "No person would be left in play, so the bots would fight the battle to its end at once. Go on?"
      : to === "open" && player && (yours ? "Give up this seat? You may need a new link to come back." : `Unseat ${player}? The log will say that you did.`);
    if (warning && !confirm(warning)) return;
    call("POST", `${this.game}/seats`, { seats: seats.map(({ number }) => number), to, bot: this.#bot }).catch(showFailure);
  }

  #endings() {
    const { seats } = this.#company;
    const opposed = this.scenario.sides.every(({ seated = true }, side) => !seated || seats.some((seat) => seat.side === side && (!seat.bot || seat.conceded)));
    const alone = seats.every(({ yours, bot, conceded }) => yours || bot || conceded);
    const offered = seats.some(({ wish }) => wish === "draw");
    const propose = (kind, warning) => () => (!warning || confirm(warning)) && this.send({ kind });
    return [
      el("h3", {}, "Ending early"),
      el(
        "p",
        { class: "deeds" },
        opposed && el("button", { disabled: offered, onclick: propose("draw", alone && "End the battle as a draw?") }, alone ? "Call it a draw" : "Offer a draw"),
        el("button", { onclick: propose("concede", `Concede the battle for ${this.scenario.sides[this.#state.viewer].name}?`) }, "Concede"),
      ),
    ];
  }

  /** @param {boolean} playing */
  #showProposal(playing) {
    const { seats } = this.#company;
    const wish = seats.find((seat) => seat.wish)?.wish;
    const banner = byId("proposal");
    banner.hidden = !(playing && wish);
    if (banner.hidden) return;
    const backers = seats.filter((seat) => seat.wish === wish);
    const answer = (kind, words) => el("button", { onclick: () => this.send({ kind }) }, words);
    const name = el("bdi", {}, backers[0].player);
    if (backers.some(({ yours }) => yours)) fill(banner, el("p", {}, wish === "draw" ? "You have offered a draw." : "You concede if your side agrees."), answer("decline", "Withdraw"));
    else fill(banner, el("p", {}, name, wish === "draw" ? " offers a draw." : " would concede."), answer(wish, wish === "draw" ? "Accept" : "Concede"), answer("decline", "Fight on"));
  }
}
