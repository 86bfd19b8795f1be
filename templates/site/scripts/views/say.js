/**
 * The sentences of cubecards/words/SUBJECT.py. The build finds each call by its text, so name the subject in place.
 * @param {string} subject @returns {(key: string, blanks?: Record<string, unknown>) => string}
 */
export function words(subject) {
  return (key, blanks = {}) => {
    const filled = WORDS[subject][key].replace(/\{(\w+)\}/g, (_, name) => {
      if (!(name in blanks)) throw new Error(`The sentence ${subject}.${key} needs its ${name}.`);
      return String(blanks[name]);
    });
    return filled.replace(/\.\.$/, ".");
  };
}
