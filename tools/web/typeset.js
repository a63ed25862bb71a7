/* eslint-env node */
"use strict";
const fs = require("fs");
const katex = require("/usr/share/javascript/katex/katex.min.js");

function typeset(request) {
  const [, style, latex] = request.match(/^(\w+) (.*)$/);
  const options = {
    displayMode: style === "display",
    strict: "ignore",
    trust: ({ command }) => command === "\\href",
  };
  try {
    return `set ${katex.renderToString(latex, options)}`;
  } catch (error) {
    return `failed ${error.message}`;
  }
}

const requests = fs.readFileSync(0, "utf8").split("\n").filter(line => line !== "");
console.log(requests.map(line => typeset(line).replace(/\n/g, " ")).join("\n"));
