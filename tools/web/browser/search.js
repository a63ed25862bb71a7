/* global load */
"use strict";
{
  const MOST = 40; // results shown
  const CONTEXT = 70; // characters on each side of a match
  const KINDS = ["name", "heading", "prose", "code"];
  const dialog = document.getElementById("search");
  const [field, status, list] = dialog.children;

  const simplified = text =>
    text.toLowerCase().replace(/\u2019/g, "'").replace(/\u2013/g, "-");

  function find(entries, phrase) {
    const words = phrase.split(" ");
    const found = [];
    for (const entry of entries) {
      const text = simplified(entry.text);
      if (!words.every(word => text.includes(word))) continue;
      const match = text.includes(phrase) ? phrase : words[0];
      const penalty = text === phrase ? -1 : match === phrase ? 0 : KINDS.length;
      const rank = KINDS.indexOf(entry.kind) + penalty;
      found.push({ entry, rank, from: text.indexOf(match), length: match.length });
    }
    return found.sort((one, other) => one.rank - other.rank);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function item({ entry, from, length }) {
    const { text } = entry;
    const to = from + length;
    const before = text.slice(Math.max(0, from - CONTEXT), from);
    const after = text.slice(to, to + CONTEXT);
    const link = element("a", { href: entry.address, className: `found-${entry.kind}` },
      element("small", {}, entry.title),
      from > CONTEXT ? before.replace(/^\S*/, "\u2026") : before,
      element("mark", {}, text.slice(from, to)),
      to + CONTEXT < text.length ? after.replace(/\S*$/, "\u2026") : after);
    return element("li", {}, link);
  }

  field.addEventListener("input", async () => {
    const entries = await load("entries");
    const phrase = simplified(field.value).trim().replace(/\s+/g, " ");
    const found = phrase ? find(entries, phrase) : [];
    const cut = found.length > MOST ? `; here are the first ${MOST}` : "";
    status.textContent = phrase ? `${found.length} found${cut}` : "";
    list.replaceChildren(...found.slice(0, MOST).map(item));
  });
  document.getElementById("open-search").addEventListener("click", () => dialog.showModal());
  document.addEventListener("keydown", event => {
    if (event.key !== "/" || dialog.open) return;
    event.preventDefault();
    dialog.showModal();
  });
  dialog.addEventListener("click", event => {
    if (event.target === dialog || event.target.closest("a")) dialog.close();
  });
  dialog.addEventListener("keydown", event => {
    const stops = [field, ...list.querySelectorAll("a")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = stops[stops.indexOf(event.target) + move];
    if (next) next.focus();
    else if (event.key === "Escape") dialog.close();
    else if (event.key === "Enter" && event.target === field && stops[1]) stops[1].click();
    else return;
    event.preventDefault();
  });
}
