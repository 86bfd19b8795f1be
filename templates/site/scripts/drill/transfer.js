// Export and import.

import { Mistake } from "../formats/typed.js";
import { _, ngettext } from "../language/gettext.js";
import { download, one } from "../page/dom.js";
import { progressText, readProgress } from "./progress.js";

/** @import { Store } from "./store.js" */

const MOST_MEGABYTES = 5;

/** @param {Store} store @param {() => void} imported */
export function offerTransfer(store, imported) {
  const chooser = one("#import", HTMLInputElement);
  one("#export", HTMLButtonElement).addEventListener("click", () => {
    store.change();
    download("cubecards-progress.json", progressText(store.progress));
  });
  chooser.addEventListener("change", async () => {
    const [file] = chooser.files ?? [];
    if (!file) return;
    const said = one("#imported", HTMLElement);
    try {
      const { progress, damaged } = readProgress(await textOf(file));
      store.add(progress);
      const later = [...progress].filter(([key, tally]) => (store.progress.get(key)?.at ?? 0) > tally.at).length;
      const sentences = [
        ngettext("Imported your answers to {n} question.", "Imported your answers to {n} questions.", progress.size),
        later &&
          _(
            "You have answered {later} of them here since: the file’s history is kept, and the map shows the later answer.",
            { later },
          ),
        damaged && _("Left out as damaged: {damaged}.", { damaged }),
        !store.saving && store.trouble,
      ];
      said.textContent = sentences.filter(Boolean).join(" ");
      imported();
    } catch (error) {
      const why = error instanceof Mistake ? error.message : _("The file cannot be read.");
      said.textContent = `${why} ${_("Nothing was changed.")}`;
    }
    chooser.value = "";
  });
}

/** Notepad may have saved it as UTF-16. @param {File} file */
async function textOf(file) {
  if (file.size > MOST_MEGABYTES * 1e6)
    throw new Mistake(_("The file is over {most} MB. Choose one that Export made.", { most: MOST_MEGABYTES }));
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding =
    bytes[0] === 0xff || bytes[1] === 0 ? "utf-16le" : bytes[0] === 0xfe || bytes[0] === 0 ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
