// What is wrong with the page as it is: what must be in view isn't, or a key is small or covered.
() => {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push("too wide");
  for (const each of document.querySelectorAll("#news h2, #news .claim, #keys button, #peek, #hand .die, #dots")) {
    const box = each.getBoundingClientRect(), name = each.id || each.textContent;
    if (!box.width) continue;
    if (box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth) faults.push(`${name} is cut`);
    if (each.tagName !== "BUTTON") continue;
    if (Math.min(box.width, box.height) < 44) faults.push(`${name} is small`);
    const points = [box.top + 3, box.bottom - 3].map((y) => document.elementFromPoint(box.x + box.width / 2, y));
    if (!points.every((found) => each.contains(found))) faults.push(`${name} is covered`);
  }
  for (const each of document.querySelectorAll("#title h1, #news h2, .seats p, button")) {
    if (each.scrollWidth > each.clientWidth + 1) faults.push(`${each.textContent} is cut short`);
  }
  return faults;
}
