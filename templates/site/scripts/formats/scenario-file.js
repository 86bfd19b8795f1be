import { short } from "../views/figures.js";

/** @import { Cube } from "../maths/decision.js" */
/** @import { Branch, Games } from "../maths/fracture.js" */

/** @type {(keyof Games)[]} */
export const ESTIMATES = ["wins", "gammon_wins", "gammon_losses"];

/** The worksheet as a file for `settle --scenario`. @param {string} title @param {Cube} cube @param {Branch[]} branches */
export function scenarioFile(title, cube, branches) {
  const head = [`title = ${text(title)}`, `cube = ${cube.value}`, `owner = ${text(cube.owner)}`];
  return `${[head, ...branches.map(branchLines)].map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

/** @param {Branch} branch */
function branchLines({ name, rolls, held, doubled, redoubled }) {
  const changes = ESTIMATES.filter((key) => !doubled[key].equals(held[key])).map((key) => estimate(doubled, key));
  if (redoubled) changes.push("redoubled = true");
  return [
    "[[branch]]",
    `name = ${text(name)}`,
    `rolls = ${text(rolls.join(" "))}`,
    ...ESTIMATES.filter((key) => key === "wins" || held[key].above(0)).map((key) => estimate(held, key)),
    ...(changes.length ? [`if_doubled = { ${changes.join(", ")} }`] : []),
  ];
}

/** @param {Games} games @param {keyof Games} key */
function estimate(games, key) {
  // TOML has a decimal point in every language.
  return `${key} = ${short(games[key], 15).replace(LANGUAGE.decimalSign, ".")}`;
}

/** A JSON string is a TOML one too, once it is rid of control characters and half pairs. @param {string} words */
function text(words) {
  return JSON.stringify(words.replace(/[\p{Cc}\p{Cs}]/gu, " "));
}
