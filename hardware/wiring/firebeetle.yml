# The printed build with a FireBeetle. Boards show only the pads in use. What is on the keypad is in keypad.yml.
metadata: {title: Bluffbox with a FireBeetle}
options: {fontname: Liberation Sans, color_mode: full}

connectors:
  U1:
    type: FireBeetle 2 ESP32-E N16R2
    show_pincount: false
    pins: [3V3, GND, IO21, IO22, IO26, IO25, IO13, IO14, IO23, IO4, IO19, IO18, BAT+, BAT-]
    pinlabels: [3.3 V, ground, SDA, SCL, D3, D2, D7, D6, MOSI, D12, MISO, SCK, battery socket +, battery socket -]
    notes: |-
      Go by the printed names, not by this order.
      Never use the pad marked VCC.
  OLED:
    type: SSD1306, 0.96 inch
    show_pincount: false
    pins: [VCC, GND, SDA, SCL]
    notes: Makers swap VCC and GND
  U2:
    type: Adafruit LIS3DH
    show_pincount: false
    pins: [VIN, GND, SDA, SCL, INT]
  U3:
    type: DRV5032FA hall switch
    show_pincount: false
    pins: [VCC, GND, OUT]
    pinlabels: [left leg, middle leg, right leg]
    notes: Marked face towards you, legs down
  C1:
    type: 100 nF
    show_pincount: false
    pincount: 2
  KEYPAD:
    type: Perfboard with the buttons
    show_pincount: false
    pins: [3V3, GND, MINUS, PLUS, PEEK, OK, MOTOR, PIEZO]
  S5:
    type: Slide switch
    show_pincount: false
    pins: [middle, end]
  BT1:
    type: Protected LiPo cell, 3.7 V
    show_pincount: false
    pins: [+, "-"]
    notes: |-
      Plugs into the extension.
      Check polarity with a meter first.

cables:
  To the screen: {colors: [RD, BK, BU, YE], show_wirecount: false}
  To the sensor: {colors: [RD, BK, BU, YE, GN], show_wirecount: false}
  To the hall switch: {colors: [RD, BK, VT], show_wirecount: false}
  Across its legs: {colors: [RD, BK], show_wirecount: false}
  To the keypad: {colors: [RD, BK, WH, GY, BN, OG, GN, PK], show_wirecount: false}
  JST-PH extension: {colors: [RD, BK], show_wirecount: false}
  Its cut red wire: {colors: [RD], show_wirecount: false}

connections:
  - [U1: [3V3, GND, IO21, IO22], To the screen: [1-4], OLED: [VCC, GND, SDA, SCL]]
  - [U1: [3V3, GND, IO21, IO22, IO26], To the sensor: [1-5], U2: [VIN, GND, SDA, SCL, INT]]
  - [U1: [3V3, GND, IO25], To the hall switch: [1-3], U3: [VCC, GND, OUT]]
  - [U3: [VCC, GND], Across its legs: [1-2], C1: [1, 2]]
  - - U1: [3V3, GND, IO13, IO14, IO23, IO4, IO19, IO18]
    - To the keypad: [1-8]
    - KEYPAD: [3V3, GND, MINUS, PLUS, PEEK, OK, MOTOR, PIEZO]
  - [U1: [BAT+], JST-PH extension: [1], S5: [middle]]
  - [S5: [end], Its cut red wire: [1], BT1: [+]]
  - [U1: [BAT-], JST-PH extension: [2], BT1: ["-"]]
