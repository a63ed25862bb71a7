/* exported probe */
"use strict";
// Drives the page's WebAssembly for test_live.py, with none of the page's own arithmetic.

// Train on degree l alone, from the usual kappa, until this share is left or for mostSteps.
async function probe(crowding, s, weighted, l, mostSteps, share) {
  const code = Uint8Array.from(atob(window.liveCode), letter => letter.charCodeAt(0));
  const absent = new Proxy({}, { get: (_, name) => () => { throw new Error(name); } });
  const imports = new Proxy({}, { get: () => absent });
  const c = (await WebAssembly.instantiate(code, imports)).instance.exports;
  c._initialize();
  c.live_place(crowding);
  c.live_neurons(50000, 100, false);
  c.live_start(s, weighted, l, l);
  const left = [];
  do {
    c.live_step();
    left.push(c.live_left(l));
  } while (left.length < mostSteps && left[left.length - 1] > share);
  const each = get => Array.from({ length: c.live_count() }, (_, i) => get(i));
  return { eta: c.live_eta(), left, angles: each(c.live_angle), weights: each(c.live_weight),
    errors: each(i => c.live_target(i) - c.live_output(i)) };
}
