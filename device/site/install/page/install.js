// Shows the chosen board's questions, and gives ESP Web Tools the manifest that the answers name.

const form = document.querySelector("form");
const installer = document.querySelector("esp-web-install-button");
const hasImages = document.body.dataset.images === "yes";
const hasSerial = "serial" in navigator;

function follow() {
  const board = form.elements.board.value;
  for (const details of form.querySelectorAll("[data-board]")) {
    details.disabled = details.dataset.board !== board;
  }
  const answers = new FormData(form);
  const answered = form.checkValidity();
  installer.manifest = `images/${answers.get(`${board}-variant`)}-${answers.get(`${board}-display`)}.json`;
  installer.querySelector("button").disabled = !(answered && hasImages);
  document.getElementById("unanswered").hidden = answered || !hasImages || !hasSerial;
}

document.getElementById("no-serial").hidden = hasSerial;
form.addEventListener("change", follow);
addEventListener("pageshow", follow); // a browser may fill the form in again
follow();
