export const THROWS = 36;

/** The 21 rolls, high die first: 11, 21, 22, 31 and so on. */
export const ROLLS = [1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high }, (_, low) => `${high}${low + 1}`),
);

/** How many of the 36 throws show one of these rolls. @param {string[]} rolls */
export function ways(rolls) {
  return rolls.reduce((count, roll) => count + (roll[0] === roll[1] ? 1 : 2), 0);
}

/** The same rolls, as the dice to play and the throws that show each. */
export const DICE = ROLLS.map((roll) => ({ moves: moves(roll), ways: ways([roll]) }));

/** @param {string} roll */
export function moves(roll) {
  const [high, low] = [...roll].map(Number);
  return high === low ? [high, high, high, high] : [high, low];
}
