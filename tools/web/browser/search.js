// The search. The whole text is about a megabyte, which a browser can scan at every
// keystroke. An entry is found if it holds all the words, or, if they are in quotation marks,
// the phrase. What is shown goes into the page as text, never as HTML.
/* global load, simplified */
"use strict";
{
  const AT_ONCE = 40; // results that are added to the list
  const CONTEXT = 70; // characters on each side of a match
  const KINDS = ["name", "chunk", "heading", "prose", "code"]; // best first
  const dialog = document.getElementById("search");
  const [field, status, list, more] = dialog.children;
  let unlisted = [];

  // The query, without what a reader may type round a phrase, a chunk or a function.
  function parse(typed) {
    const text = simplified(typed).trim().replace(/\s+/g, " ");
    const phrase = text.replace(/^("|<<|⟨) ?| ?("|>>=?|⟩|\(\))$/g, "");
    return { phrase, words: text.startsWith('"') ? [phrase] : phrase.split(" ") };
  }

  function find(entries, { phrase, words }) {
    const found = [];
    for (const entry of entries) {
      const text = simplified(entry.text);
      if (!words.every(word => text.includes(word))) continue;
      const match = text.includes(phrase) ? phrase : words[0];
      const misses = [text === phrase, text.startsWith(`${phrase} `), match === phrase, true];
      const rank = misses.indexOf(true) * KINDS.length + KINDS.indexOf(entry.kind);
      found.push({ entry, phrase, rank, from: text.indexOf(match), length: match.length });
    }
    return found.sort((one, other) => one.rank - other.rank);
  }

  function element(tag, properties, ...children) {
    const made = Object.assign(document.createElement(tag), properties);
    made.append(...children);
    return made;
  }

  function item({ entry, phrase, from, length }) {
    const { text } = entry;
    const to = from + length;
    const before = text.slice(Math.max(0, from - CONTEXT), from);
    const after = text.slice(to, to + CONTEXT);
    const href = entry.address.replace("#", `?${new URLSearchParams({ find: phrase })}#`);
    const link = element("a", { href, className: `found-${entry.kind}` },
      element("small", {}, entry.title),
      from > CONTEXT ? before.replace(/^\S*/, "…") : before,
      element("mark", {}, text.slice(from, to)),
      to + CONTEXT < text.length ? after.replace(/\S*$/, "…") : after);
    return element("li", {}, link);
  }

  function listMore() {
    list.append(...unlisted.splice(0, AT_ONCE).map(item));
    more.hidden = unlisted.length === 0;
  }

  async function search() {
    if (!window.entries) status.textContent = "Loading the index…";
    const entries = await load("entries").catch(() => null);
    const query = parse(field.value);
    unlisted = entries && query.phrase ? find(entries, query) : [];
    if (entries) status.textContent = query.phrase ? `${unlisted.length} found` : "";
    else status.textContent = "The index could not be loaded. Type to try again.";
    list.replaceChildren();
    listMore();
  }

  function open() {
    dialog.showModal();
    field.select(); // so that a new search replaces the last
  }

  field.addEventListener("input", search);
  more.addEventListener("click", () => {
    const listed = list.children.length;
    listMore();
    list.children[listed].firstChild.focus();
  });
  document.getElementById("open-search").addEventListener("click", open);
  document.addEventListener("keydown", event => {
    if (event.key !== "/" || dialog.open) return;
    event.preventDefault();
    open();
  });
  dialog.addEventListener("click", event => {
    if (event.target === dialog || event.target.closest("a")) dialog.close();
  });
  dialog.addEventListener("keydown", event => {
    const stops = [field, ...dialog.querySelectorAll("a, button:not([hidden])")];
    const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const next = stops[stops.indexOf(event.target) + move];
    if (next) next.focus();
    else if (event.key === "Escape") dialog.close();
    else if (event.key === "Enter" && event.target === field && stops[1]) stops[1].click();
    else return;
    event.preventDefault();
  });
}
