// The reading aids besides search. The text needs none of them.

import "./menu.js";
import "./previews.js";
import "./tables.js";
import "./tabs.js";

// The list beside the text marks the last heading that has reached the top part of the window.
const links = [...document.querySelectorAll(".on-this-page a")];
const headings = links.map((link) => document.getElementById(decodeURIComponent(link.hash.slice(1))));
const watcher = new IntersectionObserver(
  () => {
    const reached = (heading) => heading.offsetParent && heading.getBoundingClientRect().top < innerHeight * 0.3;
    const current = headings.findLastIndex(reached);
    links.forEach((link, at) => link.classList.toggle("current", at === current));
  },
  { rootMargin: "100000px 0px -70% 0px" },
);
for (const heading of headings) watcher.observe(heading);
