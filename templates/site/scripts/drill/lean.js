// How a player's estimates lean, in each family of positions and over time.
import { _, ngettext } from "../language/gettext.js";
import { Ratio } from "../maths/ratio.js";
import { captions, make } from "../page/dom.js";
import { number } from "../views/figures.js";

/** @import { Off, Tally } from "./progress.js" */
/** @import { Drill, Question } from "./types.js" */

const LATEST = 20;
/** Less than this is taken for chance. */
const LEAST = { estimates: 3, points: 2 };
const MOST_SAID = 3;

/** @param {Drill} drill @param {(question: Question) => Tally | undefined} tallyOf */
export function lean({ questions, subjects }, tallyOf) {
  const every = questions
    .flatMap((question) => {
      const off = tallyOf(question)?.off;
      return off && [off.wins, off.gammons, off.at].every(Number.isFinite)
        ? [{ ...off, family: question.subjects[0] }]
        : [];
    })
    .sort((first, second) => second.at - first.at);
  if (!every.length) return captions(_("Once you have given some estimates, this shows which way they lean."));
  const families = Object.entries(subjects).flatMap(([name, label]) => {
    const own = every.filter(({ family }) => family === name).slice(0, LATEST);
    const [wins, gammons] = [mean(own.map((off) => off.wins)), mean(own.map((off) => off.gammons))];
    return own.length ? [{ label, count: own.length, wins, gammons }] : [];
  });
  const leaning = families
    .filter(({ count, wins }) => count >= LEAST.estimates && Math.abs(wins) >= LEAST.points)
    .sort((first, second) => Math.abs(second.wins) - Math.abs(first.wins))
    .slice(0, MOST_SAID);
  const rows = families.map(({ label, count, wins, gammons }) => {
    const cells = [String(count), shown(wins, true), shown(gammons, true)].map((text) => make("td", {}, text));
    return make("tr", {}, make("th", { scope: "row" }, label), ...cells);
  });
  const headings = [_("Family"), _("Asked"), _("Wins"), _("Gammons")].map((text) => make("th", { scope: "col" }, text));
  return [
    ...leaning.map(({ label, wins }) => make("p", {}, make("b", {}, leanWords(label, wins)))),
    make("p", {}, trend(every)),
    make("table", { class: "errors" }, make("thead", {}, make("tr", {}, ...headings)), make("tbody", {}, ...rows)),
    ...captions(
      _("Your mean error in points, over your last {most} in each family. Plus is too high.", { most: LATEST }),
    ),
  ];
}

/** @param {string} family @param {number} wins */
function leanWords(family, wins) {
  const points = Math.round(Math.abs(wins));
  const gaps = { family };
  return wins > 0
    ? ngettext(
        "{family}: you overrate your wins by {n} point.",
        "{family}: you overrate your wins by {n} points.",
        points,
        gaps,
      )
    : ngettext(
        "{family}: you underrate your wins by {n} point.",
        "{family}: you underrate your wins by {n} points.",
        points,
        gaps,
      );
}

/** @param {Off[]} every Latest first. */
function trend(every) {
  const size = (/** @type {Off[]} */ some) => shown(mean(some.map(({ wins }) => Math.abs(wins))));
  const [now, before] = [every.slice(0, LATEST), every.slice(LATEST)];
  if (!before.length) return _("Your wins are {now} points out on average.", { now: size(now) });
  const gaps = { most: LATEST, now: size(now), before: size(before) };
  return _("Your wins were {now} points out in your last {most} estimates, and {before} before that.", gaps);
}

/** @param {number[]} figures */
function mean(figures) {
  return figures.reduce((sum, figure) => sum + figure, 0) / figures.length;
}

/** @param {number} points */
function shown(points, signed = false) {
  return number(new Ratio(Math.round(100 * points), 100), 1, signed);
}
