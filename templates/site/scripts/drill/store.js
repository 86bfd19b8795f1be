// Progress in the browser's storage. Whatever goes wrong there, the drill goes on and nothing is written over.
import { Mistake } from "../words/typed.js";
import { merged, progressText, readProgress, TooNew } from "./progress.js";

/** @import { Progress } from "./progress.js" */

const KEY = "cubecards-progress";
const UNSAVED = "Today’s answers last until you close the page; Export keeps them.";

export class Store {
  constructor() {
    /** @type {Progress} */
    this.progress = new Map();
    this.trouble = "";
    this.add(new Map());
  }

  /** Reads first, since another tab may have written. @param {Progress} more */
  add(more) {
    this.progress = merged(this.progress, more);
    try {
      const { progress, damaged } = this.stored();
      this.progress = merged(progress, this.progress);
      if (more.size || damaged) localStorage.setItem(KEY, progressText(this.progress));
    } catch (error) {
      const why = error instanceof TooNew ? error.message : "This browser is not saving your progress.";
      this.trouble = `${why} ${UNSAVED}`;
    }
  }

  stored() {
    const text = localStorage.getItem(KEY);
    /** @type {{ progress: Progress, damaged: number }} */
    let found = { progress: new Map(), damaged: text ? 1 : 0 };
    try {
      if (text) found = readProgress(text);
    } catch (error) {
      if (error instanceof TooNew || !(error instanceof Mistake)) throw error;
    }
    if (text && found.damaged) {
      localStorage.setItem(`${KEY}-damaged-${Date.now()}`, text);
      this.trouble = "Some saved progress was damaged. It has been set aside; import an export to restore it.";
    }
    return found;
  }
}
