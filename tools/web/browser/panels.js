/* exported panels, LAST_STEP */
"use strict";
const LAST_STEP = 5000;
const panels = {}; // for each, a function from a run to its SVG
{
  const COLOURS = ["#440154", "#472d7b", "#3b528b", "#2c728e", "#21918c", "#28ae80",
    "#5ec962", "#a0c832", "#dcc41e"];
  const scale = (from, to, start, end) =>
    x => start + (end - start) * (x - from) / (to - from);
  const pair = ([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`;
  const line = (points, style) =>
    `<polyline points="${points.map(pair).join(" ")}" ${style}/>`;
  const text = (x, y, words) => `<text x="${x}" y="${y}">${words}</text>`;
  const dot = (x, y, radius, colour) =>
    `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

  panels.points = ({ angle, weight }) => angle.map((theta, i) => {
    const length = 11 * weight[i] * angle.length / (2 * Math.PI);
    const at = radius => [145 + radius * Math.sin(theta), 68 - radius * Math.cos(theta)];
    return line([at(44), at(45 + length)], 'class="spoke"');
  }).join("") + text(145, 40, "θ = 0");

  panels.fit = ({ angle, target, output }) => {
    const height = 1.1 * Math.max(...target);
    const x = scale(-Math.PI, Math.PI, 10, 280);
    const y = scale(-height, height, 130, 0);
    const curve = values => angle.map((theta, i) => [x(theta), y(values[i])]);
    const ticks = angle.map(theta => line([[x(theta), 132], [x(theta), 138]], 'class="spoke"'));
    return line(curve(target), 'class="target"') + line(curve(output), 'class="output"')
      + ticks.join("") + text(10, 153, "−π") + text(145, 153, "θ = 0") + text(280, 153, "π");
  };
  panels.decay = ({ degrees }) => {
    const seen = degrees.flatMap(degree => degree.marks.map(([, left]) => left));
    const y = scale(Math.min(0, ...seen), Math.max(1, ...seen), 282, 34);
    const across = scale(0, Math.log(LAST_STEP), 42, 470);
    const x = k => across(Math.log(k));
    const steps = Array.from({ length: 101 }, (_, j) => LAST_STEP ** (j / 100));
    const drawn = [text(256, 322, "step k"), text(42, 14, "degree")];
    for (const k of [1, 10, 100, 1000]) drawn.push(text(x(k), 303, k));
    for (const left of [0, 0.5, 1]) {
      drawn.push(line([[36, y(left)], [470, y(left)]], 'class="grid"'));
      drawn.push(text(20, y(left) + 4, left));
    }
    for (const { l, rate, marks } of degrees) {
      const colour = COLOURS[l - 1];
      const law = steps.map(k => [x(k), y((1 - rate) ** k)]);
      const trail = marks.map(([k, left]) => [x(k), y(left)]);
      drawn.push(line(trail, `class="trail" stroke="${colour}"`),
        line(law, `class="law" stroke="${colour}"`),
        ...trail.map(mark => dot(...mark, 2.8, colour)),
        dot(44 + 36 * l, 10, 4, colour), text(56 + 36 * l, 14, l));
    }
    return drawn.join("");
  };
}
