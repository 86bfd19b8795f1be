import { _ } from "../language/gettext.js";

/** @import { Score } from "../maths/score.js" */
/** @import { Table } from "../maths/table.js" */

/** Any reason to doubt the figures. @param {Table} table @param {Score} score */
export function tableDoubts(table, score) {
  const remark = table.remark(score);
  return [
    ...(remark ? [_("Out of range. {remark}", { remark })] : []),
    ...(table.data.unequal ? [_("The players are unequal: you are the player in the table’s rows.")] : []),
  ];
}
