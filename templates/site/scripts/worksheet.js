import { one } from "./page/dom.js";

const button = one("#print", HTMLButtonElement);
button.hidden = false;
button.addEventListener("click", () => print());
