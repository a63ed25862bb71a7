/* exported load */
"use strict";
const loading = new Map();

// A promise of the variable that the script NAME.js sets.
function load(name) {
  if (!loading.has(name)) {
    loading.set(name, new Promise(resolve => {
      const script = document.createElement("script");
      script.src = `${name}.js`;
      script.onload = () => resolve(window[name]);
      document.head.append(script);
    }));
  }
  return loading.get(name);
}
