/* exported trainer */
"use strict";

// The whole of the worker. It can see nothing outside this function.
function trainer() {
  const PATIENCE = 25; // milliseconds of work for one reply
  const SPACING = 1.3; // between the steps at which marks are kept
  let module, c, crowding, run; // c holds the functions of live.h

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
    const { s, kappa, weighted, first, last } = settings;
    c.live_start(s, kappa, weighted, first, last);
    run = {
      k: 0, nextMark: 1, gap: 0, eta: c.live_eta(), degrees: [],
      angle: atPoints(c.live_angle),
      weight: atPoints(c.live_weight),
      target: atPoints(c.live_target),
    };
    for (let l = first; l <= last; l++) {
      run.degrees.push({ l, rate: c.live_rate(l), left: 1, halved: null, marks: [] });
    }
  }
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

  self.onmessage = ({ data: { code, settings, until } }) => {
    try {
      module = module || new WebAssembly.Module(code);
      c = c || instance();
      if (settings) begin(settings);
      const deadline = performance.now() + PATIENCE;
      while (run.k < until && performance.now() < deadline) step();
      run.output = atPoints(c.live_output);
      self.postMessage(run);
    } catch (error) {
      self.postMessage({ failure: (c && message()) || error.message });
      c = crowding = undefined;
    }
  };
}
