// Why the marks keep to the dashes or leave them. The words are in live.html; this picks
// them. Whether they keep to them is measured, and the causes come from the settings.
/* exported lesson */
"use strict";

// The identifiers of the words to show for a run.
function lesson({ settings: { s, width, kappa, crowding, weighted, even }, gap }) {
  const VISIBLE = 0.05; // a gap that the eye sees, as a share of a degree
  const LARGE = 2000; // of κ√m; above it, turning adds under 2% to the gap at any order
  const causes = [];
  const isUneven = !weighted && crowding > 0;
  if (isUneven) causes.push("cause-crowding");
  if (isUneven && s <= 0) causes.push("cause-crowded-first"); // a steep loss overshoots there
  if (kappa * Math.sqrt(width) < LARGE) causes.push("cause-turning");
  if (!even && s > 1) causes.push("cause-leak");
  if (gap > VISIBLE) return ["marks-leave", ...causes];
  if (causes.length > 0) return ["marks-keep-despite", ...causes];
  const reasons = [weighted ? "reason-weights" : "reason-even-points", "reason-still"];
  return ["marks-keep", ...reasons, ...(even && s > 1 ? ["reason-even-start"] : [])];
}
