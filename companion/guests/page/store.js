// What every tab of this browser shares: the seat's `code`, and one that is `untried`.

const PLACE = "bluffbox";

let keptInThisTab = null; // where the browser keeps nothing, and a reload then costs the seat

function kept() {
  let saved = keptInThisTab;
  try {
    saved = saved || JSON.parse(localStorage.getItem(PLACE));
  } catch (error) {
    // Then there is no code.
  }
  return { code: "", untried: "", ...saved };
}

function keep(changes) {
  const { code, untried } = { ...kept(), ...changes };
  try {
    localStorage.setItem(PLACE, JSON.stringify({ code, untried }));
  } catch (error) {
    keptInThisTab = { code, untried };
  }
}
