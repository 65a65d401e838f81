# The drawer build with an S3 DevKit. Boards show only the pins in use.
metadata: {title: Bluffbox with an S3 DevKit}
options: {fontname: Liberation Sans, color_mode: full}

connectors:
  U1:
    type: ESP32-S3-DevKitC-1 with PSRAM, on USB power
    show_pincount: false
    pins: [IO8, IO9, IO6, 3V3, GND, IO4, IO10, IO11, IO12, IO17]
    notes: |-
      IO8 is printed 8, and GND may be G.
      Never use the pin marked 5V or VIN.
  OLED:
    type: SSD1306 or SH1106
    show_pincount: false
    pins: [SDA, SCL, VCC, GND]
    notes: Makers swap VCC and GND
  U2:
    type: GY-521 (MPU-6050)
    show_pincount: false
    pins: [SDA, SCL, INT, VCC, GND]
  S1: &button {type: Minus button, show_pincount: false, pins: [opposite leg, leg]}
  S2: {<<: *button, type: Plus button}
  S3: {<<: *button, type: PEEK button}
  S4: {<<: *button, type: OK button}
  R1: &resistor {type: 100 kΩ, show_pincount: false, pincount: 2}
  R3: {<<: *resistor, type: 220 Ω (optional)}
  BZ1: {type: Piezo (optional), show_pincount: false, pincount: 2}

cables:
  W1: &wires {colors: [BU, YE, RD, BK], show_name: false, show_wirecount: false, show_wirenumbers: false}
  W2: {<<: *wires, colors: [BU, YE, GN, RD, BK]}
  W3: {<<: *wires, colors: [OG, RD]}
  W4: {<<: *wires, colors: [BK, OG]}
  W5: {<<: *wires, colors: [BK, WH]}
  W6: {<<: *wires, colors: [BK, GY]}
  W7: {<<: *wires, colors: [BK, BN]}
  W8: {<<: *wires, colors: [PK]}
  W9: {<<: *wires, colors: [BK, PK]}

connections:
  - [U1: [IO8, IO9, 3V3, GND], W1: [1-4], OLED: [SDA, SCL, VCC, GND]]
  - [U1: [IO8, IO9, IO6, 3V3, GND], W2: [1-5], U2: [SDA, SCL, INT, VCC, GND]]
  - [U1: [IO4, 3V3], W3: [1, 2], R1: [1, 2]]
  - [U1: [GND, IO4], W4: [1, 2], S4: [opposite leg, leg]]
  - [U1: [GND, IO10], W5: [1, 2], S1: [opposite leg, leg]]
  - [U1: [GND, IO11], W6: [1, 2], S2: [opposite leg, leg]]
  - [U1: [GND, IO12], W7: [1, 2], S3: [opposite leg, leg]]
  - [U1: [IO17], W8: [1], R3: [1]]
  - [U1: [GND], W9: [1], BZ1: [1]]
  - [R3: [2], W9: [2], BZ1: [2]]
