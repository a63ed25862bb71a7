// Sets formulas for formulas.lua, one to a line. KaTeX gives each as HTML for the eye and as
// MathML for a screen reader. We add it as plain words, for titles and for the search.
/* eslint-env node */
"use strict";
const fs = require("fs");
const katex = require("/usr/share/javascript/katex/katex.min.js");

const grouped = text => /.[-+−=/ ]/.test(text) ? `(${text})` : text;
const scripts = (base, below, above) => `${base}_${grouped(below)}^${grouped(above)}`;
const IN_WORDS = { // an element of MathML, from the words of its children
  annotation: () => "",
  mfrac: (above, below) => `${grouped(above)}/${grouped(below)}`,
  msqrt: (...parts) => `√${grouped(parts.join(""))}`,
  msub: (base, below) => `${base}_${grouped(below)}`,
  msup: (base, above) => `${base}^${grouped(above)}`,
  msubsup: scripts,
  munderover: scripts,
  mspace: () => " ",
  mtd: (...parts) => `${parts.join("")} `,
};
const joined = (...parts) => parts.join("");

function inWords(html) {
  const open = [[]]; // for each element that is open, the words of its children so far
  const mathml = html.match(/<math.*<\/math>/s)[0].replace(/[\u2061-\u2064]/g, "");
  const pieces = mathml.matchAll(/<(\/?)(\w+).*?(\/?)>|[^<]+/gs);
  for (const [piece, closes, tag, isEmpty] of pieces) {
    if (tag && !closes) open.push([]);
    const ended = (closes || isEmpty) && (IN_WORDS[tag] || joined)(...open.pop());
    if (!tag || closes || isEmpty) open[open.length - 1].push(tag ? ended : piece);
  }
  return open[0].join("");
}

function typeset(request) {
  const [, style, latex] = request.match(/^(\w+) (.*)$/);
  const options = {
    displayMode: style === "display",
    strict: "ignore",
    trust: ({ command }) => command === "\\href", // a result in a formula has its link
  };
  try {
    const html = katex.renderToString(latex, options);
    return `set <data value="${inWords(html)}">${html}</data>`;
  } catch (error) {
    return `failed ${error.message}`;
  }
}

const requests = fs.readFileSync(0, "utf8").split("\n").filter(line => line !== "");
console.log(requests.map(line => typeset(line).replace(/\n/g, " ")).join("\n"));
