"use strict";
{
  const contents = document.getElementById("contents");
  const entries = [...contents.querySelectorAll(".open, .to-subsection")];
  const headingOf = entry => document.getElementById(entry.hash.slice(1));
  const isPassed = entry => headingOf(entry).getBoundingClientRect().top < innerHeight / 3;

  function markHeading() {
    const passed = entries.filter(isPassed);
    for (const entry of entries) entry.removeAttribute("aria-current");
    if (passed.length > 0) passed.pop().setAttribute("aria-current", "location");
  }

  function showOpenPage() {
    if (entries[0]) contents.scrollTop = entries[0].offsetTop - contents.clientHeight / 3;
  }

  document.addEventListener("scroll", markHeading);
  contents.addEventListener("toggle", showOpenPage);
  contents.addEventListener("click", () => {
    if (contents.matches(":popover-open")) contents.hidePopover();
  });
  markHeading();
  showOpenPage();
}

if (location.search && document.querySelector(".claim")) {
  const pattern = decodeURIComponent(location.search.slice(1));
  const literal = pattern.replace(/[^\w*|]/g, "\\$&");
  const wanted = new RegExp(`^(${literal.replace(/\*/g, ".*")})$`);
  const table = document.querySelector(".claim").closest("table");
  let heading = null;
  let count = 0;
  for (const row of table.tBodies[0].rows) {
    const name = row.querySelector(".claim");
    row.hidden = !name || !wanted.test(name.textContent);
    if (!name) heading = row;
    if (row.hidden) continue;
    heading.hidden = false;
    count++;
  }
  const notice = Object.assign(document.createElement("p"), { className: "checksline" });
  notice.innerHTML = "Rows that match <code></code>: <b></b>. <a href='?'>Show them all.</a>";
  notice.querySelector("code").textContent = pattern;
  notice.querySelector("b").textContent = count;
  table.parentNode.before(notice);
}
