// The chouette: each player's account with the box.

import { Mistake, readAmount, readFraction } from "./formats/typed.js";
import { _ } from "./language/gettext.js";
import { FINISHED, ownerFor, payments } from "./maths/chouette.js";
import { actionOf, Decision } from "./maths/decision.js";
import { ONE, Ratio } from "./maths/ratio.js";
import { readConditions, rulesWords } from "./page/conditions.js";
import { offerCommands } from "./page/contact.js";
import { captions, make, one } from "./page/dom.js";
import { figures } from "./page/figures.js";
import { Form } from "./page/form.js";
import { gameFields, readGame, showKind } from "./page/games.js";
import { followId } from "./page/id-fields.js";
import { playerFields, readPeople } from "./page/players.js";
import { raceFields, readRace } from "./page/race-fields.js";
import { readPay } from "./page/terms.js";
import { headlineOf, prompt } from "./page/verdict.js";
import { doubtWords, holderWords, throws, unturned, whoPays } from "./views/chouette.js";
import { number } from "./views/figures.js";
import { throwHeading } from "./views/payment.js";

/** @import { Game } from "./page/games.js" */
/** @import { Player } from "./page/players.js" */
/** @import { Settled } from "./page/verdict.js" */
/** @import { Account } from "./views/chouette.js" */
/** @import { Paying } from "./views/payment.js" */
/** @typedef {Player & Account & { settled?: Settled }} Standing */

const form = new Form();
playerFields(form);
gameFields(form);
raceFields(form);
form.start(async (rough) => {
  const [kind, { box, players }] = [showKind(form), readPeople(form)];
  const boxOnRoll = form.text(kind.name === "agreed" ? "favours" : "roller") === "box";
  one("#you-box", HTMLElement).hidden = !boxOnRoll;
  one("#you-team", HTMLElement).hidden = boxOnRoll;
  one("#house-rules", HTMLElement).hidden = kind.name === "agreed";
  const { game, rules } = chosenGame(kind.name, players);
  const paying = { ...readPay(form), wholePoints: form.text("rounding") === "whole" };
  const playing = players.filter(({ holder }) => !(holder in FINISHED));
  /** @param {Player} player */
  const cubeOf = ({ cube, holder }) => ({ value: cube, owner: ownerFor(holder, boxOnRoll) });
  for (const player of playing.filter(({ holder }) => holder && holder !== "centre")) {
    if (!kind.owner || cubeOf(player).owner === kind.owner) continue;
    form.object(
      `${player.key}-holder`,
      _("In this kind of ending the other side owns the cube. Use the last shot, or estimates."),
    );
  }
  if (form.mistaken) return {};
  const open = players.find(({ holder }) => !holder);
  if (open) return prompt(_("Who owns {name}’s cube on {cube}?", open));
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
  const due = accounts.filter(({ settled }) => settled?.decision.doubleGains).map(({ name }) => name);
  one("#throws", HTMLElement).hidden = !thrown.length;
  return {
    answer: [
      headlineOf(paid.box, due.length > 0),
      list([...paid.players, ...paid.shares]),
      ...unturned(due, boxOnRoll).map((sentence) => make("p", { class: "notice-box" }, sentence)),
      ...captions(method(accounts, paying)),
    ],
    working: [table(box, accounts, paying, kind.name === "agreed" ? null : actions), ...captions(told(accounts))],
    rules: captions(rules),
    throws: [make("p", {}, throwHeading(paying)), list(thrown)],
  };
});

/** @param {string} kind @param {Player[]} players @returns {{ game: Game | string, rules: string }} */
function chosenGame(kind, players) {
  if (kind === "agreed") return { game: agreed(), rules: "" };
  const pasted = kind === "race" ? followId(form) : undefined;
  const conditions = readConditions(form);
  const rules = rulesWords(conditions);
  if (kind !== "race") return { game: readGame(form, kind, conditions), rules };
  if (pasted?.score) form.object("id", _("A chouette is played for money, and this ID has a match score."));
  else if (pasted?.offer) form.object("id", _("Copy the ID from before the double: each player has their own cube."));
  offerCommands(pasted && !form.mistaken ? [command(pasted.id, players)] : []);
  return { game: readRace(form, conditions, { value: 1, owner: "centre" }, pasted), rules };
}

/** A name that a shell might misread gives way to the player's number. @param {string} id @param {Player[]} players */
function command(id, players) {
  const team = players.map(({ key, name, cube, holder }) =>
    [/^\p{L}[\p{L}\d]*$/u.test(name) ? name : key.toUpperCase(), cube, holder].filter(Boolean).join(":"),
  );
  return `cubecards chouette ${team.join(" ")} --on-roll ${form.text("roller")} --position ${id}`;
}

/** The side that it favours stands as the one on roll. @returns {Game | string} */
function agreed() {
  if (!form.text("agreed")) return _("Give the value that the table has agreed.");
  const value = form.read("agreed", (text) => {
    const typed = readFraction(text) ?? readAmount(text);
    if (typed.size().above(3))
      throw new Mistake(_("No game is worth more than 3 for each point on the cube. Give the value for a cube on 1."));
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
  const doubts = games.flatMap(({ doubt }) => doubt ?? []);
  const how = doubts.length ? doubtWords(doubts) : games[0]?.method;
  return [how, wholePoints && _("Each account is rounded to a whole point.")].filter(Boolean).join(" ");
}

/** @param {Standing[]} accounts */
function told(accounts) {
  const first = accounts.find(({ settled }) => settled)?.settled;
  if (!first?.situation.length) return "";
  const lines = [
    first.chance,
    first.counts?.[0],
    ...first.situation,
    _("Each player’s own cube is valued as a game of its own."),
  ];
  return lines.filter(Boolean).join(" ");
}

/** @param {string[]} box @param {Standing[]} accounts @param {Paying} paying @param {Record<string, string> | null} actions */
function table(box, accounts, { stake, wholePoints }, actions) {
  const people = [
    ...accounts.map(({ name, cube, holder, settled }) => {
      const action = settled?.decision.answers && actions?.[actionOf(settled.decision)];
      return [name, [holderWords(box, { name, cube, holder }), action].filter(Boolean).join("; ")];
    }),
    ...box.map((name) => [name || _("The box"), ""]),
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
  const headings = [_("Who"), _("Points"), _("Amount")]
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
  const caption = make("caption", {}, _("The accounts, which sum to zero"));
  return make(
    "div",
    { class: "working games accounts" },
    make("table", {}, caption, make("tr", {}, ...headings), ...rows),
  );
}
