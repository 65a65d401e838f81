// A line for what the host has refused.

const NOTICE_MS = 6000;

const part = (name) => document.getElementById(name);
let noticeTimer = 0;

function warn(text) {
  part("notice").textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (part("notice").textContent = ""), NOTICE_MS);
}
