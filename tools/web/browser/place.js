// Where the reader lands. Browsers forget folds when they reload a page, as they always do
// from a file, and so lose the place too. So each entry of the history keeps its folds,
// controls and place itself. A new entry goes to its target, and to the words that were
// searched for.
/* global markWords */
"use strict";
{
  const PAUSE = 150; // milliseconds; browsers limit how often the history may be written
  const folds = [...document.querySelectorAll("details")];
  const controls = [...document.querySelectorAll("main :is(input, select)")];
  const property = control => control.type === "checkbox" ? "checked" : "value";
  let timer = null;

  function remember() {
    clearTimeout(timer);
    history.replaceState({
      open: folds.flatMap((fold, i) => fold.open ? [i] : []),
      values: controls.map(control => control[property(control)]),
      y: scrollY,
    }, "");
  }

  function rememberSoon() {
    clearTimeout(timer);
    timer = setTimeout(remember, PAUSE);
  }

  function restore({ open, values, y }) {
    folds.forEach((fold, i) => { fold.open = open.includes(i); });
    controls.forEach((control, i) => {
      if (i >= values.length || control[property(control)] === values[i]) return;
      control[property(control)] = values[i];
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
    scrollTo(0, y);
  }

  function showTarget() {
    const target = document.querySelector(":target");
    const mark = target && target.querySelector("mark");
    if (mark && mark.closest("details")) mark.closest("details").open = true;
    if (mark) mark.scrollIntoView({ block: "center", inline: "nearest" });
    else if (target) target.scrollIntoView();
  }

  const phrase = new URLSearchParams(location.search).get("find");
  const found = phrase && document.getElementById(location.hash.slice(1));
  if (found) markWords(found, phrase);

  history.scrollRestoration = "manual";
  const saved = history.state;
  if (saved) restore(saved);
  addEventListener("load", () => document.fonts.ready.then(() => {
    if (saved) scrollTo(0, saved.y); // again, now that nothing more will move
    else showTarget();
    for (const type of ["scroll", "toggle", "input"]) {
      addEventListener(type, rememberSoon, true);
    }
  }));
  addEventListener("popstate", ({ state }) => {
    clearTimeout(timer);
    if (state) restore(state);
    else showTarget();
  });
  addEventListener("click", remember);
}
