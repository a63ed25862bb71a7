// The indexes for the search and the previews are larger than most pages, so neither is
// loaded until it is wanted. Each is a script, since a page that is opened as a file may not
// fetch.
/* exported load */
"use strict";
const loading = new Map();

// A promise of the variable that the script NAME.js sets. After a failure it tries again.
function load(name) {
  if (!loading.has(name)) {
    loading.set(name, new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = `${name}.js`;
      script.onload = script.onerror = () => {
        if (window[name]) return resolve(window[name]);
        loading.delete(name);
        reject(new Error(`${name}.js could not be loaded`));
      };
      document.head.append(script);
    }));
  }
  return loading.get(name);
}
