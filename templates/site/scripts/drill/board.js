// A stored position of a set. The build drew its board, wrote its answer and priced each reply.
import { _ } from "../language/gettext.js";
import { Ratio } from "../maths/ratio.js";
import { make } from "../page/dom.js";
import { number } from "../views/figures.js";
import { ACTIONS, graded } from "./grade.js";

/** @import { Posed, Question } from "./types.js" */

/** @param {Question} question @returns {Posed} */
export function boardPoser({ action = "", board = "", working = "", costs = [] }) {
  return {
    action,
    position: [parsed(board, "position")],
    aid: null,
    mark: (reply) =>
      graded(reply, action, (wrong) => {
        const cost = costs[ACTIONS.indexOf(wrong)];
        const shown = number(new Ratio(Math.round(1000 * cost), 1000), 3);
        return { cost, remark: _("Your answer costs {cost}.", { cost: shown }) };
      }),
    working: () => [parsed(working, "told")],
  };
}

/** The build has escaped whatever the set's owner wrote. @param {string} markup @param {string} name */
function parsed(markup, name) {
  const holder = make("div", { class: name });
  holder.innerHTML = markup;
  return holder;
}
