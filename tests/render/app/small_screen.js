// What a reader would find wrong with the page, at each of these sizes of text.
async (sizes) => {
  const screen = document.documentElement;
  const faults = new Map();
  const name = (element) => `${element.localName}.${element.getAttribute("class") ?? ""}`;
  const fault = (what, element) => {
    const place = `${what}: ${name(element.parentElement)} > ${name(element)}`;
    if (!faults.has(place)) faults.set(place, `${screen.style.fontSize} ${place} "${element.textContent.trim().slice(0, 20)}"`);
  };
  const scrolls = (element) => /auto|scroll/.test(getComputedStyle(element).overflowX);
  /** The nearest box that the reader can see, or that cuts off what it holds. */
  const boxOf = (element) => {
    const { overflowX, borderRightWidth } = getComputedStyle(element);
    const box = element === screen || overflowX !== "visible" || borderRightWidth !== "0px";
    return box ? element : boxOf(element.parentElement);
  };

  for (const size of sizes) {
    screen.style.fontSize = size;
    await document.fonts.ready;
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    if (screen.scrollWidth > screen.clientWidth) fault(`${screen.scrollWidth} px wide`, document.body);
    const range = document.createRange();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const element = texts.currentNode.parentElement;
      if (!texts.currentNode.data.trim() || element.closest(".unseen, .skip, option, title, desc")) continue;
      range.selectNodeContents(texts.currentNode);
      const text = range.getBoundingClientRect();
      if (!text.width || !element.checkVisibility({ visibilityProperty: true })) continue;
      const scale = element.getScreenCTM?.().a ?? 1;
      if (Number.parseFloat(getComputedStyle(element).fontSize) * scale < 11.95) fault("under 12 px", element);
      const box = boxOf(element);
      const { left, right } = box.getBoundingClientRect();
      if (!scrolls(box) && (text.left < left - 1 || text.right > right + 1)) fault("clipped", element);
    }
    for (const element of document.querySelectorAll("main :is(div, table, pre, section, figure)")) {
      const cued = element.previousElementSibling?.matches(".scrolls") && element.matches(".cut-off");
      if (scrolls(element) && element.scrollWidth > element.clientWidth + 1 !== Boolean(cued)) fault("wrong cue", element);
    }
    for (const control of document.querySelectorAll("input, select, button")) {
      if (!control.checkVisibility() || control.closest(".frame, .unseen")) continue;
      if (control.getBoundingClientRect().right > screen.clientWidth) fault("off the screen", control);
      // The title of a table, a position or a formula's drill is the club's own, and of any length.
      if (control.matches("select:not(#table, #drill, #reference)")) {
        const { clientWidth, style } = control;
        style.cssText = "field-sizing: content; width: auto; position: absolute";
        const needed = control.clientWidth;
        style.cssText = "";
        if (needed > clientWidth + 1) fault("clipped", control);
      }
      if (control.matches("[inputmode=numeric]") && control.scrollWidth > control.clientWidth + 1) fault("clipped", control);
    }
  }
  return [...faults.values()];
};
