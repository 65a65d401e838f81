# The printed build with a Feather. Boards show only the pads in use. What is on the keypad is in keypad.yml.
metadata: {title: Bluffbox with a Feather}
options: {fontname: Liberation Sans, color_mode: full}

connectors:
  U1:
    type: Feather ESP32-S3, 2 MB PSRAM
    show_pincount: false
    pins: [3V3, GND, IO3, IO4, IO6, IO5, IO10, IO11, IO12, IO9, IO16, IO17, BAT+, BAT-]
    pinlabels: [3V, GND, SDA, SCL, "6", "5", "10", "11", "12", "9", A2, A1, battery socket +, battery socket -]
    notes: |-
      Go by the printed names, not by this order.
      Never use the pads marked BAT or USB.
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
  - [U1: [3V3, GND, IO3, IO4], To the screen: [1-4], OLED: [VCC, GND, SDA, SCL]]
  - [U1: [3V3, GND, IO3, IO4, IO6], To the sensor: [1-5], U2: [VIN, GND, SDA, SCL, INT]]
  - [U1: [3V3, GND, IO5], To the hall switch: [1-3], U3: [VCC, GND, OUT]]
  - [U3: [VCC, GND], Across its legs: [1-2], C1: [1, 2]]
  - - U1: [3V3, GND, IO10, IO11, IO12, IO9, IO16, IO17]
    - To the keypad: [1-8]
    - KEYPAD: [3V3, GND, MINUS, PLUS, PEEK, OK, MOTOR, PIEZO]
  - [U1: [BAT+], JST-PH extension: [1], S5: [middle]]
  - [S5: [end], Its cut red wire: [1], BT1: [+]]
  - [U1: [BAT-], JST-PH extension: [2], BT1: ["-"]]
