// Progress in the browser's storage. Whatever goes wrong there, the drill goes on and nothing is written over.
import { Mistake } from "../formats/typed.js";
import { _ } from "../language/gettext.js";
import { answered, merged, progressText, readProgress, TooNew, unanswered } from "./progress.js";

/** @import { Progress } from "./progress.js" */
/** @import { Choice, Mark } from "./types.js" */

const KEY = "cubecards-progress";

export class Store {
  constructor() {
    /** @type {Progress} */
    this.progress = new Map();
    /** The drill last answered. @type {Partial<Choice> | undefined} */
    this.choice = undefined;
    /** @type {Progress[]} */
    this.imports = [];
    this.saving = true;
    this.trouble = "";
    this.change();
  }

  /** Returns its own undoing. @param {string} key @param {Mark} mark @param {Choice} choice */
  answer(key, mark, choice) {
    this.change();
    const before = this.progress.get(key);
    const given = answered(before, mark, Date.now());
    const since = this.imports.length;
    this.change((progress) => {
      progress.set(key, given);
      this.choice = choice;
    });
    return () =>
      this.change((progress) => {
        const tally = unanswered(progress.get(key), given, before);
        if (tally) progress.set(key, tally);
        else progress.delete(key);
        // An import may have brought counts that this answer hid.
        this.progress = this.imports.slice(since).reduce(merged, progress);
      });
  }

  /** @param {Progress} more */
  add(more) {
    this.imports.push(more);
    this.change((progress) => {
      this.progress = merged(progress, more);
    });
  }

  /** Reads first, since another tab may have written. @param {(progress: Progress) => unknown} [edit] */
  change(edit) {
    let damaged = false;
    const readable = this.attempt(() => {
      damaged = this.read();
    });
    edit?.(this.progress);
    if (!readable || !(edit || damaged)) return;
    if (!this.attempt(() => localStorage.setItem(KEY, progressText(this.progress, this.choice)))) return;
    if (!this.saving) this.trouble = "";
    this.saving = true;
  }

  /** @param {() => void} use */
  attempt(use) {
    try {
      use();
      return true;
    } catch (error) {
      const why = error instanceof TooNew ? error.message : _("This browser is not saving your progress.");
      this.saving = false;
      this.trouble = `${why} ${_("Today’s answers last until you close the page; Export keeps them.")}`;
      return false;
    }
  }

  /** Whether it was damaged. */
  read() {
    const text = localStorage.getItem(KEY);
    if (!text) return false;
    /** @type {ReturnType<typeof readProgress>} */
    let found = { progress: new Map(), choice: undefined, damaged: 1 };
    try {
      found = readProgress(text);
    } catch (error) {
      if (error instanceof TooNew || !(error instanceof Mistake)) throw error;
    }
    // What is stored is the whole truth, an undoing in another tab included, unless something is missing from it.
    this.progress = this.saving && !found.damaged ? found.progress : merged(found.progress, this.progress);
    this.choice = found.choice ?? this.choice;
    if (!found.damaged) return false;
    localStorage.setItem(`${KEY}-damaged-${Date.now()}`, text);
    this.trouble = _("Some saved progress was damaged. It has been set aside; import an export to restore it.");
    return true;
  }
}
