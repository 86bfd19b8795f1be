// Opens every part of the page, or of the given one in its place, and drops the repeats: a thousand cells take seconds.
async (html) => {
  const shape = (element) => `${element.tagName}.${element.getAttribute("class")}[${element.getAttributeNames()}]`;
  const shapes = (part) => [part, ...part.querySelectorAll("*")].map((each) => shape(each.parentElement) + shape(each));
  /** Each part stays only if it has markup that none before it has. */
  const prune = (parts) => {
    const seen = new Set();
    for (const part of parts) {
      const own = shapes(part);
      if (part.previousElementSibling && own.every((each) => seen.has(each))) part.remove();
      for (const each of own) seen.add(each);
    }
  };

  while (document.querySelector("[aria-busy]")) await new Promise((done) => setTimeout(done, 5));
  const main = (html ? new DOMParser().parseFromString(html, "text/html") : document).querySelector("main");
  for (const details of main.querySelectorAll("details")) details.open = true;
  main.querySelector("#skip")?.click();
  main.querySelector("[data-says] tbody td")?.click();
  prune(main.querySelectorAll("section:has(> .panels > .working)"));
  for (const parts of [".grid tbody tr", "li", ".prose > p", ".terms > *"]) prune(main.querySelectorAll(parts));
  prune(main.querySelectorAll(".grid tr > :nth-child(n + 10)"));
  for (const heading of main.querySelectorAll("h2 + h2")) heading.remove();
  if (html) document.querySelector("main").replaceWith(main);
};
