/* global trainer, panels, LAST_STEP */
"use strict";
if (window.WebAssembly) {
  const figure = document.getElementById("live");
  const form = figure.querySelector("form");
  const part = id => document.getElementById(id);
  const worker = new Worker(URL.createObjectURL(new Blob([`(${trainer})()`])));
  const code = Uint8Array.from(atob(window.liveCode), letter => letter.charCodeAt(0));
  // Milliseconds for a run. A reader who has asked for less motion gets its end at once.
  const DURATION = matchMedia("(prefers-reduced-motion)").matches ? 1 : 7000;
  const LONGEST_FRAME = 200; // any longer was a pause
  let settings = null; // those that the worker has yet to hear of
  let until = 1, askedAt = 0; // the step that was last asked for, and when
  let waiting = false, finished = false, paused = false, inSight = true;

  function ask() {
    part("play").textContent = finished ? "Again" : paused ? "Go on" : "Pause";
    const resting = finished || paused || !inSight;
    if (waiting || (resting && !settings)) return;
    const frame = Math.min(performance.now() - askedAt, LONGEST_FRAME);
    askedAt = performance.now();
    until = settings ? 1 : Math.min(until * LAST_STEP ** (frame / DURATION), LAST_STEP);
    worker.postMessage({ code: figure.hidden && code, settings, until });
    settings = null;
    waiting = true;
  }

  worker.onmessage = ({ data: run }) => requestAnimationFrame(() => {
    waiting = false;
    finished = Boolean(run.failure) || run.k >= LAST_STEP;
    if (run.failure) part("order").textContent = `Training stopped: ${run.failure}.`;
    else show(run);
    ask();
  });

  function reveal() {
    const findings = document.querySelector(".findings");
    const still = document.querySelector("[id^='fig:']");
    if (findings) findings.after(still);
    figure.hidden = false;
    new IntersectionObserver(changes => {
      inSight = changes.pop().isIntersecting;
      ask();
    }).observe(figure);
  }

  function show(run) {
    if (figure.hidden) reveal();
    for (const [name, draw] of Object.entries(panels)) part(name).innerHTML = draw(run);
    part("progress").textContent =
      `Step ${run.k}. Largest gap from the law: ${(100 * run.gap).toFixed(1)}% of a degree.`;
    const halved = run.degrees.filter(degree => degree.halved !== null);
    halved.sort((one, other) => one.halved - other.halved);
    const order = `Half gone, in order: ${halved.map(degree => degree.l).join(" ") || "none"}.`;
    if (part("order").textContent !== order) part("order").textContent = order;
  }
  const presets = [...figure.querySelectorAll(".presets button")];
  const controls = form.elements;

  function restart(chosen) {
    const degree = Number(controls.degree.value);
    settings = {
      s: controls.s.valueAsNumber,
      kappa: Number((10 ** controls.kappa.valueAsNumber).toPrecision(2)),
      crowding: controls.crowding.valueAsNumber,
      weighted: controls.weighted.checked,
      first: degree || 1,
      last: degree || 9,
    };
    for (const slider of form.querySelectorAll("[type=range]")) {
      slider.previousElementSibling.textContent = settings[slider.name];
      slider.setAttribute("aria-valuetext", settings[slider.name]);
    }
    for (const preset of presets) preset.setAttribute("aria-pressed", preset === chosen);
    part("lesson").textContent = chosen ? chosen.title : "Your own settings.";
    finished = paused = false;
    ask();
  }

  function choose(preset) {
    form.reset();
    for (const [name, value] of new URLSearchParams(preset.value)) {
      controls[name][name === "weighted" ? "checked" : "value"] = value;
    }
    restart(preset);
  }

  part("play").addEventListener("click", () => {
    paused = !paused;
    if (finished) restart(figure.querySelector("[aria-pressed=true]"));
    else ask();
  });
  for (let l = 1; l <= 9; l++) controls.degree.add(new Option(`degree ${l} alone`, l));
  for (const preset of presets) preset.addEventListener("click", () => choose(preset));
  form.addEventListener("input", () => restart(null));
  choose(presets[0]);
}
