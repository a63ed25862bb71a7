// The contents mark the heading that the reader last passed, and start with this page in
// view.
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
