import { captions, make } from "./dom.js";

/** @import { Working } from "../views/cube-working.js" */

/** A sum, line by line, under its title and its answer. @param {Working} working */
export function panel({ title, answer, lines, notes }) {
  const heading = [make("b", {}, title), ` ${answer}`];
  const rows = lines.map(([label, ...cells]) =>
    make("tr", {}, make("th", { scope: "row" }, label), ...cells.map((cell) => make("td", {}, cell))),
  );
  const body = rows.length ? make("table", {}, make("caption", {}, ...heading), ...rows) : make("p", {}, ...heading);
  return make("div", { class: "working" }, body, ...captions(...notes));
}
