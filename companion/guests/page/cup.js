// The seat's hand. Its dice are on the page only while a finger is on the foot.

const GLANCE_MS = 5000;

let envelope = "";
let lookers = 0; // fingers

function drawHand() {
  const dice = (lookers && envelope && unseal(kept().code, envelope)) || [];
  const faces = part("faces").content.children;
  part("hand").replaceChildren(...dice.map((die) => faces[die - 1].cloneNode(true)));
  part("foot").classList.toggle("dealt", envelope !== "");
}

function takeEnvelope(view) {
  envelope = view.hand;
  drawHand();
}

// Returns the function that ends the look.
function look() {
  lookers += 1;
  drawHand();
  return () => {
    lookers -= 1;
    drawHand();
  };
}

onTouch("#peek", {
  began() {
    // A finger that is on another key belongs to the hand that shields the dice.
    for (const [finger, { key }] of [...touches]) if (key.id !== "peek") endTouch(finger, false);
    return look();
  },
  clicked: () => setTimeout(look(), GLANCE_MS),
  mayWander: true,
});
