// A scanned or typed code takes the seat. It never leaves this browser, and replaces the old one only once it counts.

let isTrying = false;

async function tryCode() {
  if (isTrying) return;
  isTrying = true;
  for (let code; (code = kept().untried); ) {
    const answer = await post({ do: "sit", what: seatProof(code, TOKEN) }, FIRST_PATIENCE_MS);
    if (!answer || answer.passing) {
      await pause(RETRY_MS);
      continue;
    }
    if (code === kept().untried) keep({ untried: "" });
    if (answer.refused) {
      warn(answer.refused);
    } else {
      keep({ code });
      part("code").value = part("notice").textContent = "";
      part("code").blur();
      startOver();
    }
  }
  isTrying = false;
}

function offerCode(text) {
  const code = readCode(text);
  if (code.length === CODE_LETTERS) keep({ untried: code });
  tryCode();
}

function takeScannedCode() {
  const scanned = location.hash;
  history.replaceState(null, "", location.pathname);
  offerCode(scanned);
}

part("code").addEventListener("input", ({ target }) => offerCode(target.value));
part("code").addEventListener("keydown", ({ target, key }) => key === "Enter" && offerCode(target.value));
window.addEventListener("hashchange", takeScannedCode);
window.addEventListener("storage", startOver); // another tab has taken a seat, or left it
