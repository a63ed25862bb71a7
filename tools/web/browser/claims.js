// A count or a score links to claims.html?rows=PATTERN. We show just the rows that match, and
// count them afresh, so that the reader finds the number that they clicked.
"use strict";
{
  const pattern = new URLSearchParams(location.search).get("rows");
  const notice = document.getElementById("matching");
  if (pattern && notice) {
    const literal = pattern.replace(/[^\w*|]/g, "\\$&");
    const wanted = new RegExp(`^(${literal.replace(/\*+/g, ".*")})$`);
    const table = notice.closest("table");
    let heading = null; // of the experiment
    for (const row of table.tBodies[0].rows) {
      const name = row.querySelector(".claim");
      row.hidden = !name || !wanted.test(name.textContent);
      if (!name) heading = row;
      if (!row.hidden) heading.hidden = false;
    }
    const count = selector => table.querySelectorAll(`tr:not([hidden]) ${selector}`).length;
    const checks = count(":is(.passing, .failing)");
    const score = checks ? ` Checks: <b>${count(".passing")} of ${checks} pass</b>.` : "";
    notice.innerHTML = `Rows shown: <b>${count(".claim")}</b>.${score}
      <a href="claims.html">Show all rows.</a> <code></code>`;
    notice.querySelector("code").textContent = pattern;
  }
}
