// The page's own few words, which the build takes from the .po files.

const WORDS = JSON.parse(document.getElementById("words").textContent);

// The reader's, best first.
export function languages() {
  return navigator.languages.map((tag) => tag.split("-")[0]);
}

export function speak(wanted) {
  const language = [...wanted, "en"].find((code) => code in WORDS);
  document.documentElement.lang = language;
  for (const part of document.querySelectorAll("[data-word]")) {
    part.textContent = WORDS[language][part.dataset.word];
  }
  for (const part of document.querySelectorAll("[data-label]")) {
    part.ariaLabel = part.placeholder = WORDS[language][part.dataset.label];
  }
}
