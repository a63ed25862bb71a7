// Trains beside the page. A step takes far longer when κ is small and many neurons switch, so
// it has a thread of its own. Asked to bring a run up to a step, it gets as near as it can in
// a short time, and replies with all that there is to draw.
/* exported trainer */
"use strict";

// The whole of the worker. It can see nothing outside this function.
function trainer() {
  const SPACING = 1.3; // between the steps at which marks are kept
  let module, c, crowding, run; // c holds the functions of live.h

  // The routines of absent.txt must still be given, as functions that throw.
  function instance() {
    const imports = {};
    for (const { module: group, name } of WebAssembly.Module.imports(module)) {
      imports[group] = imports[group] || {};
      imports[group][name] = () => { throw new Error(`${name} is not in the web edition`); };
    }
    const { exports } = new WebAssembly.Instance(module, imports);
    exports._initialize();
    return exports;
  }

  function message() {
    const bytes = new Uint8Array(c.memory.buffer, c.fb_message());
    return String.fromCharCode(...bytes.subarray(0, bytes.indexOf(0)));
  }
  const atPoints = get => Array.from({ length: c.live_count() }, (_, i) => get(i));

  function begin(settings) {
    if (settings.crowding !== crowding) c.live_place(settings.crowding);
    crowding = settings.crowding;
    const { s, width, kappa, even, weighted, first, last } = settings;
    c.live_neurons(width, kappa, even);
    c.live_start(s, weighted, first, last);
    run = {
      settings, k: 0, nextMark: 1, gap: 0, degrees: [],
      angle: atPoints(c.live_angle),
      weight: atPoints(c.live_weight),
      target: atPoints(c.live_target),
    };
    for (let l = first; l <= last; l++) {
      run.degrees.push({ l, rate: c.live_rate(l), left: 1, halved: null, marks: [] });
    }
  }

  // The moment at which a degree is half gone is interpolated: several may pass in one step.
  function step() {
    c.live_step();
    run.k++;
    const marking = run.k >= run.nextMark;
    if (marking) run.nextMark = run.k * SPACING;
    for (const degree of run.degrees) {
      const left = c.live_left(degree.l);
      if (degree.halved === null && left <= 0.5) {
        degree.halved = run.k - (0.5 - left) / (degree.left - left);
      }
      degree.left = left;
      run.gap = Math.max(run.gap, Math.abs(left - (1 - degree.rate) ** run.k));
      if (marking) degree.marks.push([run.k, left]);
    }
  }

  self.onmessage = ({ data: { code, settings, until, patience } }) => {
    try {
      if (code) {
        module = new WebAssembly.Module(code);
        return;
      }
      c = c || instance();
      if (settings) begin(settings);
      const deadline = performance.now() + patience;
      while (run.k < until && performance.now() < deadline) step();
      run.output = atPoints(c.live_output);
      self.postMessage(run);
    } catch (error) {
      self.postMessage({ failure: (c && message()) || error.message });
      c = crowding = undefined; // after a trap the C is in no state to go on
    }
  };
}
