export const THROWS = 36;

/** The 21 rolls, high die first: 11, 21, 22, 31 and so on. */
export const ROLLS = [1, 2, 3, 4, 5, 6].flatMap((high) =>
  Array.from({ length: high }, (_, low) => `${high}${low + 1}`),
);

/** How many of the 36 throws show one of these rolls. @param {string[]} rolls */
export function ways(rolls) {
  return rolls.reduce((count, roll) => count + (roll[0] === roll[1] ? 1 : 2), 0);
}
