// A whole board as SVG: the twin of render/board.py, render/board_svg.py and views/board.py.
import { _, ngettext } from "../language/gettext.js";
import { BAR, CHECKERS, HOME, sum } from "../maths/checkers.js";
import { cubeWords, turnWords } from "../views/board.js";

/** @import { Checkers } from "../maths/checkers.js" */
/** @import { Position } from "../formats/position-id.js" */
/** @typedef {ReturnType<typeof planOf>} Plan */

const [INK, WHITE, FRAME, FELT, EDGE, BAR_FILL] = ["#16191b", "#ffffff", "#ece6da", "#fdfbf6", "#6b665c", "#a89f8c"];
const POINTS = ["#e6dfcf", "#a9bab4"];
const [TYPE, POINT, LEFT, RIGHT, GAP, RIM, TALLEST, ON_BAR, LETTER] = [13, 20, 28, 24, 24, 4, 5, 3, 0.5];
const [HALF, LINE] = [HOME * POINT, TYPE + 3];
const RAIL = RIM + TYPE + LINE;
const [SPOT_COLUMNS, SPOT_ROWS] = [
  [0, -1, 1, -1, 1, -1, 1],
  [0, 1, -1, -1, 1, 0, 0],
];

/** The player on roll is at the bottom. @param {Position} position */
export function diagram(position) {
  const plan = planOf(position);
  const { width, height } = plan;
  const described = { class: "board", role: "img", "aria-label": boardWords(position) };
  const sized = { viewBox: `0 0 ${width} ${height}`, width, height, "font-family": "'Source Sans 3', sans-serif" };
  return svg(
    "svg",
    { ...described, ...sized, "text-anchor": "middle", "stroke-linecap": "round", fill: INK },
    box(0, 0, width, height, FRAME, "", 6),
    ...[table, trays, checkers, cube, dice, players, numbers].flatMap((part) => [...part(plan, position)]),
  );
}

/** @param {Position} position */
function planOf(position) {
  const sides = [position.mine, position.theirs];
  const home = sides.flat().every((point) => point <= HOME);
  const tallest = Math.max(3, ...sides.flatMap((side) => [...stacks(side).values()]));
  const [halves, stack] = home ? [1, Math.min(tallest, TALLEST)] : [2, TALLEST];
  const right = LEFT + halves * (HALF + POINT) - POINT;
  const [first, ...parts] = stakesWords(position);
  const heads = [first];
  for (const part of parts) {
    const joined = `${heads.at(-1)} · ${part}`;
    if (joined.length * LETTER * TYPE <= right + RIGHT - 4 * RIM) heads[heads.length - 1] = joined;
    else heads.push(part);
  }
  const top = RAIL + heads.length * (LINE + 2);
  const bottom = top + 2 * stack * POINT + GAP;
  return {
    ...{ halves, stack, heads, top, right, bottom },
    ...{ middle: (top + bottom) / 2, width: right + RIGHT, height: bottom + RAIL },
    /** @param {number} point */
    x(point) {
      const column = Math.min(point, BAR - point);
      return right - (column + Number(column > HOME)) * POINT + POINT / 2;
    },
    /** @param {boolean} above @param {number} inwards */
    y: (above, inwards) => (above ? top + inwards : bottom - inwards),
    /** @param {boolean} above */
    row: (above) =>
      Array.from({ length: halves * HOME }, (_each, at) => (above ? BAR - halves * HOME + at : halves * HOME - at)),
  };
}

/** @param {Plan} plan */
function* table(plan) {
  if (plan.halves > 1) yield box(LEFT + HALF, plan.top, POINT, plan.bottom - plan.top, BAR_FILL, EDGE);
  for (let half = 0; half < plan.halves; half++) {
    yield box(LEFT + half * (HALF + POINT), plan.top, HALF, plan.bottom - plan.top, FELT, EDGE);
  }
  for (const top of [true, false]) {
    const rest = `${plan.y(top, 0)}h${POINT}l${-POINT / 2} ${plan.stack * POINT * (top ? 1 : -1)}`;
    for (const [parity, fill] of POINTS.entries()) {
      const points = plan.row(top).filter((point) => point % 2 !== parity);
      yield svg("path", { d: points.map((point) => `M${plan.x(point) - POINT / 2} ${rest}`).join(""), fill });
    }
  }
}

/** @param {Plan} plan */
function* numbers(plan) {
  for (const top of [true, false]) {
    const spans = plan
      .row(top)
      .map((point) => svg("tspan", { x: plan.x(point) }, String(top && plan.halves < 2 ? BAR - point : point)));
    yield svg("text", { y: top ? plan.top - 3 : plan.bottom + TYPE - 1, "font-size": TYPE }, ...spans);
  }
}

/** @param {Plan} plan @param {Position} position */
function* trays(plan, position) {
  const [x, depth] = [plan.right + 3, plan.stack * POINT];
  for (const mine of [true, false]) {
    yield box(x, mine ? plan.bottom - depth : plan.top, RIGHT - 6, depth, FELT, EDGE);
    const off = CHECKERS - (mine ? position.mine : position.theirs).length;
    if (!off) continue;
    const pile = off * Math.floor((depth - POINT) / CHECKERS);
    yield box(x, mine ? plan.bottom - pile : plan.top, RIGHT - 6, pile, mine ? INK : WHITE, INK);
    yield figure(plan.right + RIGHT / 2, plan.y(!mine, pile + POINT / 2), off);
  }
}

/** @param {Plan} plan @param {Position} position */
function* checkers(plan, position) {
  for (const mine of [true, false]) {
    const [centres, counts] = [/** @type {number[][]} */ ([]), /** @type {Element[]} */ ([])];
    for (const [own, count] of stacks(mine ? position.mine : position.theirs)) {
      const [point, barred] = [mine ? own : BAR - own, own === BAR];
      const [x, top] = barred ? [plan.x(HOME) - POINT, mine] : [plan.x(point), point > 2 * HOME];
      const drawn = Math.min(count, barred ? ON_BAR : plan.stack);
      const ys = Array.from({ length: drawn }, (_each, row) =>
        plan.y(top, (row + (barred ? TALLEST - drawn : 0) + 0.5) * POINT),
      );
      centres.push(...ys.map((y) => [x, y]));
      if (count > drawn) counts.push(figure(x, ys[drawn - 1], count, mine));
    }
    yield* sideDiscs(centres, POINT - 1, mine);
    yield* counts;
  }
}

/** @param {Plan} plan @param {Position} position */
function* players(plan, position) {
  const [start, bold] = [{ "text-anchor": "start" }, { "font-weight": 700 }];
  for (const [row, head] of plan.heads.entries()) {
    yield svg("text", { x: 2 * RIM, y: (row + 1) * (LINE + 2) - 2, "font-size": TYPE + 2, ...start, ...bold }, head);
  }
  for (const mine of [false, true]) {
    const y = mine ? plan.height - 6 : plan.top - TYPE - 5;
    const [turn, pips] = [turnWords(position), pipsWords(mine ? position.mine : position.theirs)];
    const crowded = (turn.length + pips.length) * LETTER * TYPE > plan.width - 4 * RIM;
    const name = mine ? (crowded ? _("You") : turn) : _("Opponent");
    yield* sideDiscs([[2 * RIM + 5, y - Math.floor(TYPE / 3)]], 11, mine);
    yield svg("text", { x: 2 * RIM + 15, y, "font-size": TYPE, ...start }, name);
    yield svg("text", { x: plan.width - 2 * RIM, y, "font-size": TYPE, "text-anchor": "end", ...bold }, pips);
  }
}

/** @param {Plan} plan @param {Position} position */
function* cube(plan, { cube: { value, owner }, offer, score }) {
  if (score?.crawford) return;
  const stakes = value * 2 ** (["double", "beaver", "raccoon"].indexOf(offer ?? "") + 1);
  const half = Math.max(11, Math.floor(String(stakes).length * 4.2));
  const x = Math.max(offer ? plan.right - HALF / 2 : LEFT / 2, half + 1);
  const y = offer || owner === "centre" ? plan.middle : plan.y(owner === "opponent", 11);
  yield box(x - half, y - 11, 2 * half, 22, WHITE, INK, 4);
  yield figure(x, y, stakes);
}

/** @param {Plan} plan @param {Position} position */
function* dice(plan, position) {
  for (const [place, die] of [...(position.dice ?? "")].map(Number).entries()) {
    const [x, y] = [plan.right - HALF / 2 + 24 * place - 12, plan.middle];
    const spots = SPOT_COLUMNS.map((column, at) => [x + 5 * column, y + 5 * SPOT_ROWS[at]]);
    yield box(x - 10, y - 10, 20, 20, INK, "", 4);
    yield discs(spots.slice(1 - (die % 2)).slice(0, die), 4, WHITE);
  }
}

/** @param {number[][]} centres @param {number} diameter @param {boolean} black */
function sideDiscs(centres, diameter, black) {
  if (!centres.length) return [];
  return [discs(centres, diameter, INK), ...(black ? [] : [discs(centres, diameter - 3, WHITE)])];
}

/** @param {number[][]} centres @param {number} diameter @param {string} stroke */
function discs(centres, diameter, stroke) {
  return svg("path", { d: centres.map(([x, y]) => `M${x} ${y}l.01.01`).join(""), stroke, "stroke-width": diameter });
}

/** @param {number} x @param {number} y @param {number} count */
function figure(x, y, count, white = false) {
  return svg("text", { x, y: y + 4, "font-size": 14, "font-weight": 700, fill: white ? WHITE : "" }, String(count));
}

/** @param {number} x @param {number} y @param {number} width @param {number} height @param {string} fill */
function box(x, y, width, height, fill, stroke = "", radius = 0) {
  return svg("rect", { x, y, width, height, fill, stroke, rx: radius || "" });
}

/** An empty attribute is left out. @param {string} tag @param {Record<string, string | number>} attributes @param {(Node | string)[]} content */
function svg(tag, attributes, ...content) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) if (value !== "") element.setAttribute(name, String(value));
  element.append(...content);
  return element;
}

/** How many stand on each point. @param {Checkers} side */
function stacks(side) {
  return new Map(side.map((point) => [point, side.filter((other) => other === point).length]));
}

/** @param {Position} position */
function boardWords(position) {
  const [mine, theirs] = [position.mine, position.theirs].map((side) => ({
    pips: pipsWords(side),
    places: placesWords(side),
  }));
  const sentences = [
    ...stakesWords(position),
    turnWords(position),
    _("Your checkers, {pips}: {places}", mine),
    _("Theirs, from their side, {pips}: {places}", theirs),
    cubeWords(position.cube),
  ];
  return `${sentences.join(". ")}.`;
}

/** @param {Checkers} side */
function placesWords(side) {
  const places = [...stacks(side)].map(([point, count]) =>
    point === BAR ? _("{count} on the bar", { count }) : _("{count} on {point}", { count, point }),
  );
  if (side.length < CHECKERS) places.push(_("{count} off", { count: CHECKERS - side.length }));
  return places.join(", ");
}

/** @param {Position} position */
function stakesWords({ score, rules }) {
  const parts = score
    ? [
        _("You need {mine}, opponent {theirs}", { mine: score.mine, theirs: score.theirs }),
        score.crawford ? _("Crawford game") : "",
        score.post ? _("Post-Crawford") : "",
      ]
    : [
        _("Money"),
        rules.jacoby ? _("Jacoby rule") : "",
        rules.beavers ? _("Beavers") : "",
        rules.cube_limit ? _("Cube limit {limit}", { limit: rules.cube_limit }) : "",
      ];
  return parts.filter(Boolean);
}

/** @param {Checkers} side */
function pipsWords(side) {
  return ngettext("{n} pip", "{n} pips", sum(side));
}
