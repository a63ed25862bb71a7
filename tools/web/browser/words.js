// What it is for words to match. The search and the page that it leads to must agree on that.
/* exported simplified, markWords */
"use strict";

// Lower case and a keyboard's punctuation, with every character kept in its place.
function simplified(text) {
  return text.toLowerCase().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replace(/[–−]/g, "-");
}

// The nodes of the text that an element shows. A formula is one node, and has its words.
function textNodes(node) {
  if (node.nodeType === Node.TEXT_NODE || node.matches("data")) return [node];
  if (node.matches("details.use, header small")) return [];
  return [...node.childNodes].flatMap(textNodes);
}

// Mark the phrase in the element, or failing that each of its words.
function markWords(element, phrase) {
  const nodes = textNodes(element);
  const texts = nodes.map(node => simplified(node.value || node.data || ""));
  const words = phrase.split(" ").map(word => word.replace(/[^\w]/g, "\\$&"));
  const find = pattern => [...texts.join("").matchAll(new RegExp(pattern, "g"))];
  const whole = find(words.join("\\s+"));
  const matches = whole.length > 0 ? whole : find(words.filter(Boolean).join("|"));
  let start = 0;
  nodes.forEach((node, i) => {
    for (const { index, 0: match } of [...matches].reverse()) { // so that offsets stay true
      const from = Math.max(index - start, 0);
      const to = Math.min(index + match.length - start, texts[i].length);
      if (from >= to || node.parentNode.matches("mark, tr")) continue;
      const range = new Range();
      range.selectNode(node);
      if (node.nodeType === Node.TEXT_NODE) {
        range.setStart(node, from);
        range.setEnd(node, to);
      }
      range.surroundContents(document.createElement("mark"));
    }
    start += texts[i].length;
  });
}
