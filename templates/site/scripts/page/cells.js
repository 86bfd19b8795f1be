// Touching a cell of a big table lights its row and column, and says it in words.
import { _ } from "../language/gettext.js";
import { all, make } from "./dom.js";

const EMPTY = "–";
const STEPS = new Map([
  ["ArrowUp", [-1, 0]],
  ["ArrowDown", [1, 0]],
  ["ArrowLeft", [0, -1]],
  ["ArrowRight", [0, 1]],
]);
const saying = make("p", { role: "status" });
const bar = make("div", { class: "saying" }, saying);
/** @type {HTMLTableCellElement | null} */
let chosen = null;

export function lightCells() {
  const tables = all("table[data-says]", HTMLTableElement);
  if (!tables.length) return;
  document.querySelector("main")?.append(bar);
  document.addEventListener("click", onClick);
  document.addEventListener("keydown", ({ key }) => key === "Escape" && light(null));
  for (const table of tables) {
    table.parentElement?.addEventListener("keydown", (event) => onKey(event, table));
    // The arrow keys and Enter reach them, so Tab need not stop at hundreds.
    for (const link of all("td a", HTMLAnchorElement, table)) link.tabIndex = -1;
  }
}

/** A first tap lights a cell; a second follows its link. @param {MouseEvent} event */
function onClick(event) {
  if (!(event.target instanceof Element) || bar.contains(event.target)) return;
  const cell = event.target.closest("table[data-says] tbody td");
  const plainTap = event.detail > 0 && !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (cell && cell !== chosen && plainTap) event.preventDefault();
  light(cell instanceof HTMLTableCellElement ? cell : null);
}

/** @param {KeyboardEvent} event @param {HTMLTableElement} table */
function onKey(event, table) {
  const here = table.contains(chosen) ? chosen : null;
  if (event.key === "Enter" && event.target === table.parentElement) here?.querySelector("a")?.click();
  const step = STEPS.get(event.key);
  if (!step || event.altKey || event.metaKey) return;
  const row = here?.closest("tr");
  const next =
    here && row ? table.rows[row.rowIndex + step[0]]?.cells[here.cellIndex + step[1]] : table.rows[1].cells[1];
  event.preventDefault();
  if (!next?.matches("tbody td")) return;
  light(next);
  next.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @param {HTMLTableCellElement | null} cell */
function light(cell) {
  for (const lit of all(".lit", HTMLElement)) lit.classList.remove("lit", "chosen");
  chosen = cell;
  const [row, table] = [cell?.closest("tr"), cell?.closest("table")];
  if (!cell || !row || !table) {
    saying.replaceChildren();
    return;
  }
  const column = [...table.rows].map((other) => other.cells[cell.cellIndex]);
  for (const other of [...row.cells, ...column]) other.classList.add("lit");
  cell.classList.add("chosen");
  const link = cell.querySelector("a");
  const more = link ? [" ", make("a", { href: link.href }, _("See the working"))] : [];
  saying.replaceChildren(inWords(cell, row.cells[0], column[0], table), ...more);
}

/** @param {HTMLElement} cell @param {HTMLElement} row @param {HTMLElement} column @param {HTMLElement} table */
function inWords(cell, row, column, table) {
  const mark = cell.querySelector("sup")?.textContent ?? "";
  const figure = cell.firstChild?.textContent ?? "";
  const notes = all(".legend li", HTMLElement, table.closest(".grid") ?? table);
  const note = notes.find((line) => mark && line.firstElementChild?.textContent === mark)?.lastChild?.textContent ?? "";
  /** @type {Record<string, string>} */
  const words = { row: headingWords(row), column: headingWords(column), cell: figure };
  const says = figure === EMPTY ? _("{row}, {column}: no figure.", words) : (table.dataset.says ?? "");
  return says.replace(/\{(row|column|cell)\}/g, (_gap, name) => words[name]) + note;
}

/** @param {HTMLElement} heading */
function headingWords(heading) {
  return heading.dataset.words ?? heading.textContent ?? "";
}
