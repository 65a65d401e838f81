# What is on, or hangs from, the printed build's perfboard. KEYPAD is the one in feather-s3.yml and firebeetle.yml.
metadata: {title: Bluffbox keypad}
options: {fontname: Liberation Sans, color_mode: full}

connectors:
  KEYPAD:
    type: The eight wires from the board
    show_pincount: false
    pins: [MINUS, PLUS, PEEK, OK, GND, PIEZO, MOTOR, 3V3]
  S1: &button {type: Minus button, show_pincount: false, pins: [leg, opposite leg]}
  S2: {<<: *button, type: Plus button}
  S3: {<<: *button, type: PEEK button}
  S4: {<<: *button, type: OK button}
  R1: &resistor {type: 100 kΩ, show_pincount: false, pincount: 2}
  R2: {<<: *resistor, type: 1 kΩ}
  R3: {<<: *resistor, type: 220 Ω}
  Q1:
    type: BC337
    show_pincount: false
    pins: [E, B, C]
    pinlabels: [right leg, middle leg, left leg]
    notes: Flat face towards you, legs down
  D1: {type: 1N4148, show_pincount: false, pins: [A, K], pinlabels: [plain end, banded end]}
  M1: {type: Vibration motor, show_pincount: false, pins: [blue, red]}
  BZ1: {type: Piezo, show_pincount: false, pincount: 2}

cables:
  W1: &link {colors: [WH, BK], show_name: false, show_wirecount: false, show_wirenumbers: false}
  W2: {<<: *link, colors: [GY, BK]}
  W3: {<<: *link, colors: [BN, BK]}
  W4: {<<: *link, colors: [OG, BK]}
  W5: {<<: *link, colors: [OG, RD]}
  W6: {<<: *link, colors: [PK]}
  W7: {<<: *link, colors: [BK, PK]}
  W8: {<<: *link, colors: [GN]}
  W9: {<<: *link, colors: [BK, GN]}
  W10: {<<: *link, colors: [BU, RD]}
  W11: {<<: *link, colors: [BU, RD]}

connections:
  - [KEYPAD: [MINUS, GND], W1: [1, 2], S1: [leg, opposite leg]]
  - [KEYPAD: [PLUS, GND], W2: [1, 2], S2: [leg, opposite leg]]
  - [KEYPAD: [PEEK, GND], W3: [1, 2], S3: [leg, opposite leg]]
  - [KEYPAD: [OK, GND], W4: [1, 2], S4: [leg, opposite leg]]
  - [KEYPAD: [OK, 3V3], W5: [1, 2], R1: [1, 2]]
  - [KEYPAD: [PIEZO], W6: [1], R3: [1]]
  - [KEYPAD: [GND], W7: [1], BZ1: [1]]
  - [R3: [2], W7: [2], BZ1: [2]]
  - [KEYPAD: [MOTOR], W8: [1], R2: [1]]
  - [KEYPAD: [GND], W9: [1], Q1: [E]]
  - [R2: [2], W9: [2], Q1: [B]]
  - [Q1: [C], W10: [1], D1: [A]]
  - [KEYPAD: [3V3], W10: [2], D1: [K]]
  - [D1: [A, K], W11: [1, 2], M1: [blue, red]]
