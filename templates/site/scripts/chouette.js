// The chouette: each player's account with the box.
import { FINISHED, ownerFor, payments } from "./maths/chouette.js";
import { actionOf, Decision } from "./maths/decision.js";
import { exactly, ONE, Ratio } from "./maths/ratio.js";
import { captions, make, one } from "./page/dom.js";
import { figures, given } from "./page/figures.js";
import { Form } from "./page/form.js";
import { gameFields, readGame, showKind } from "./page/games.js";
import { playerFields, readPeople } from "./page/players.js";
import { raceFields, readRace } from "./page/race-fields.js";
import { readPay } from "./page/terms.js";
import { prompt } from "./page/verdict.js";
import { boxName, throws, whoPays } from "./words/chouette.js";
import { capital, number } from "./words/figures.js";
import { throwHeading } from "./words/payment.js";
import { words } from "./words/say.js";
import { statedRules } from "./words/settling.js";
import { Mistake, readAmount } from "./words/typed.js";

/** @import { Game } from "./page/games.js" */
/** @import { Player } from "./page/players.js" */
/** @import { Settled } from "./page/verdict.js" */
/** @import { Account } from "./words/chouette.js" */
/** @import { Paying } from "./words/payment.js" */
/** @typedef {Player & Account & { settled?: Settled }} Standing */

const [say, sayRace] = [words("chouette"), words("race")];
const form = new Form();
playerFields(form);
gameFields(form);
raceFields(form);
form.start(async (rough) => {
  const [kind, { box, players }] = [showKind(form), readPeople(form)];
  const boxOnRoll = form.text(kind.name === "agreed" ? "favours" : "roller") === "box";
  one("#you", HTMLElement).textContent = boxOnRoll ? "the box" : "the team";
  const { game, rules } = chosenGame(kind.name);
  const paying = { ...readPay(form), wholePoints: form.text("rounding") === "whole" };
  const playing = players.filter(({ holder }) => !(holder in FINISHED));
  /** @param {Player} player */
  const cubeOf = ({ cube, holder }) => ({ value: cube, owner: ownerFor(holder, boxOnRoll) });
  for (const player of playing.filter(({ holder }) => holder && holder !== "centre")) {
    if (!kind.owner || cubeOf(player).owner === kind.owner) continue;
    form.object(
      `${player.key}-holder`,
      "In this kind of ending the other side owns the cube. Use the last shot, or estimates.",
    );
  }
  if (form.mistaken) return {};
  const open = players.find(({ holder }) => !holder);
  if (open) return prompt(`Who owns ${open.name}’s cube on ${open.cube}?`);
  if (typeof game === "string" && playing.length) return prompt(game);

  const settle = typeof game === "string" || !playing.length ? undefined : await game(playing.map(cubeOf), rough);
  /** @type {Standing[]} */
  const accounts = players.map((player) => {
    const settled = playing.includes(player) ? settle?.(cubeOf(player)) : undefined;
    const points =
      settled?.decision.value.times(boxOnRoll ? -1 : 1) ?? new Ratio(FINISHED[player.holder] * player.cube);
    return { ...player, points, settled };
  });
  const { actions, conditions } = await figures("settling");
  const [paid, thrown] = [whoPays(box, accounts, paying), throws(box, accounts, paying, conditions)];
  const list = (/** @type {string[]} */ lines) =>
    make("ul", { class: "payments" }, ...lines.map((line) => make("li", {}, line)));
  one("#throws", HTMLElement).hidden = !thrown.length;
  return {
    answer: [
      make("p", { class: "headline" }, paid.box),
      list([...paid.players, ...paid.shares]),
      ...captions(method(accounts, paying)),
    ],
    working: [
      table(box, accounts, paying, kind.name === "agreed" ? null : actions),
      ...captions(told(accounts), rules),
    ],
    throws: [make("p", {}, throwHeading(paying)), list(thrown)],
  };
});

/** @param {string} kind @returns {{ game: Game | string, rules: string }} */
function chosenGame(kind) {
  const { game, position } =
    kind === "race"
      ? readRace(form)
      : { game: kind === "agreed" ? agreed() : readGame(form, kind), position: undefined };
  one("#house-rules", HTMLElement).hidden = Boolean(position);
  if (position?.score) form.object("id", "A chouette is played for money, and this ID has a match score.");
  else if (position?.offer) form.object("id", "Copy the ID from before the double: each player has their own cube.");
  return { game, rules: position ? statedRules(position, given.rules) : "" };
}

/** The side that it favours stands as the one on roll. @returns {Game | string} */
function agreed() {
  if (!form.text("agreed")) return "Give the value that the table has agreed.";
  const value = form.read("agreed", (text) => {
    const typed = readAmount(text);
    if (typed.size().above(3)) throw new Mistake(sayRace("agreed_too_much"));
    return typed;
  });
  return async () => (cube) => ({
    decision: new Decision((value ?? ONE).times(cube.value), null),
    situation: [],
    method: "",
  });
}

/** @param {Standing[]} accounts @param {Paying} paying */
function method(accounts, { wholePoints }) {
  const games = accounts.flatMap(({ settled }) => settled ?? []);
  const doubt = Math.max(0, ...games.map((game) => game.doubt ?? 0));
  const estimated = games.some((game) => game.doubt !== undefined);
  const how = estimated ? say("estimates", { points: number(exactly(Math.max(doubt, 0.01))) }) : games[0]?.method;
  return [how, wholePoints && say("rounded")].filter(Boolean).join(" ");
}

/** @param {Standing[]} accounts */
function told(accounts) {
  const first = accounts.find(({ settled }) => settled)?.settled;
  if (!first?.situation.length) return "";
  const lines = [first.chance, first.counts?.[0], ...first.situation, say("own_games")];
  return lines.filter(Boolean).join(" ");
}

/** @param {string[]} box @param {Standing[]} accounts @param {Paying} paying @param {Record<string, string> | null} actions */
function table(box, accounts, { stake, wholePoints }, actions) {
  const people = [
    ...accounts.map(({ name, cube, holder, settled }) => {
      const action = settled?.decision.answers && actions?.[actionOf(settled.decision)];
      return [name, [say(`cube_${holder}`, { cube, name, box: boxName(box) }), action].filter(Boolean).join("; ")];
    }),
    ...box.map((name) => [capital(name), ""]),
  ];
  const columns = [ONE, ...(stake ? [stake] : [])].map((rate, column) => {
    const paid = payments(
      accounts.map(({ points }) => points),
      box.length,
      rate,
      wholePoints,
    );
    return [...paid.players, ...paid.box].map((value) => number(value, wholePoints && !column ? 0 : 2, true));
  });
  const headings = ["Who", "Points", "Amount"]
    .slice(0, 1 + columns.length)
    .map((text) => make("th", { scope: "col" }, text));
  const rows = people.map(([name, cube], row) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, name, " ", make("small", {}, cube)),
      ...columns.map((column) => make("td", {}, column[row])),
    ),
  );
  const caption = make("caption", {}, "The accounts, which sum to zero");
  return make(
    "div",
    { class: "working games accounts" },
    make("table", {}, caption, make("tr", {}, ...headings), ...rows),
  );
}
