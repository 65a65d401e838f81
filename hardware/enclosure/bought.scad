// Mock-ups of the bought parts, each where it sits in the closed box, with room for solder and plugs.

include <sizes.scad>
include <shapes.scad>

module cell() block([0, bay_y, wall], cell + [0, 0, foam]);

module board() if (is_feather) feather(); else firebeetle();

// Placed as in Adafruit's board file.
module feather() {
    near = board_y - board.y / 2;
    top = board_z + board.z;
    color("#30638e") block([0, board_y, board_z], board);
    color("silver") block([0, near + 2.55, top - tiny], [9, 7.4, 3.3]);  // USB socket
    color("silver") block([0, near + 40.64, top - tiny], [15.6, 20.3, 2.6]);  // ESP32-S3 module
    color("#24496a") block([0, near + 18, top - tiny], [17, 25, 2]);  // small parts
    color("ivory") block([0, near + 22.35, top - tiny], [6.1, 4.4, 3]);  // STEMMA QT socket
    color("ivory") block([-7.2, near + 10.92, top - tiny], [7.5, 8, 5.6]);  // battery socket
    color("wheat") block([-4.5 - board.x / 2, near + 10.92, top + 0.5], [10.2, 6.5, 4.6]);  // its plug
    color("#33373d") {  // soldered wires
        block([10.16, near + 16.5, board_z - 1.5], [2, 17.3, 7]);
        block([-10.16, near + 35.56, board_z - 1.5], [2, 19.8, 7]);
    }
}

module firebeetle() {
    near = board_y - board.y / 2;
    top = board_z + board.z;
    color("#30638e") block([0, board_y, board_z], board);
    color("silver") block([0, near + 2.8, top - tiny], [9, 7.6, 3.3]);  // USB socket
    color("silver") block([0, near + board.y - 13, top - tiny], [18, 25.5, 3.2]);  // ESP32 module
    color("#24496a") block([0, near + 20, top - tiny], [20, 30, 2]);  // small parts
    color("ivory") block([4 - board.x / 2, near + 13, top - tiny], [8, 8, 5.6]);  // battery socket
    color("wheat") block([-4.5 - board.x / 2, near + 13, top + 0.5], [10, 6.5, 4.6]);  // its plug
    color("#33373d") both_sides() block([board.x / 2 - 1.3, near + 34, board_z - 1.5], [2, 34, 7]);  // soldered wires
}

// The largest moulding that the USB-C standard allows.
module usb_plug() translate([0, wall + setback - 1, usb_z]) rotate([90, 0, 0]) rounded([12.35, 6.5], 1.5, 0, 18);

module lis3dh() {
    color("#8367c7") block([0, sensor_y, board_z], sensor);
    color("ivory") both_sides() block([sensor.x / 2 - 2.5, sensor_y, board_z + 1], [4.8, 6, sensor.z + 2]);
    color("#33373d") for (y = [-6.35, 6.35]) block([0, sensor_y + y, board_z - 1.5], [15, 2, 7]);
}

module oled() {
    block([0, oled_y, oled_top - oled.z], oled);
    block([0, oled_y, oled_top - tiny], glass + [0, 0, tiny]);
    block([0, oled_y - oled.y / 2 + 2.5, oled_top - tiny], [13, 5, 1]);  // ribbon
    block([0, oled_y, strap_top], [oled.x - 4, oled.y - 10, oled_top - strap_top - tiny]);  // parts and foam
    block([0, oled_y + oled.y / 2 - 1.6, oled_top - oled.z - 6], [10.2, 2.6, oled.z + 7.5]);  // clipped pins
}

module keypad() {
    difference() {
        union() {
            block([0, keypad_y, keypad_top - keypad.z], keypad);
            block([0, keypad_y, keypad_top - keypad.z - 2.5], [keypad.x - 4, keypad.y - 6, 3]);  // solder side
        }
        for (p = keypad_screws) {
            rod(p, bore, 0, height);
            rod(p, 6.4, 0, keypad_top - keypad.z);
        }
    }
    for (p = keys) {
        block([p.x, p.y, keypad_top - tiny], [8, 6.2, 3.4]);
        rod(p, 3.5, keypad_top, keypad_top + button_height);
    }
    block([0, keypad_y, keypad_top - tiny], [10 * pitch, 5 * pitch, 3.9]);  // small parts, lying flat
}

module hall() {
    block([hall_at.x, hall_at.y, ceiling - hall.z], hall);
    block([hall_at.x + 8, hall_at.y, ceiling - 1], [14, 3.2, 0.5]);
    block([hall_at.x + 11, hall_at.y, ceiling - 3.5], [12, 6, 3.4]);  // sleeved joints and the capacitor
}

module magnets() for (p = [hall_at, latch_at]) rod(p, magnet.x, height + 0.1, height + 0.1 + magnet.y);

module slider() {
    block(slider_at - [0, slider.y / 2, slider.z / 2], slider);
    block(slider_at + [0, 2, -2], [6.6, 6, 4]);  // the knob, at both ends of its travel
    block(slider_at - [0, slider.y + 1.5, 1], [11, 5, 2]);
}

module piezo() {
    rod_y(piezo_at, piezo.x, piezo_at.y - piezo.y, piezo_at.y);
    block(piezo_at - [0, piezo.y + 1.5, 1], [7, 5, 2]);
}

module motor() rod_x(motor_at, motor.x, inside - motor.y, inside);

// Room for the cell's plug in the extension's socket, and for spare lead.
module leads() block([-inside + 5.5, bay_y + 22, deck_top], [8, 30, 8]);

module ties() {
    tie(tie_ys[0], board.x, board_z + board.z + 3.3);
    tie(tie_ys[1], board.x, board_z + board.z + 3.3);
    tie(sensor_y, sensor.x, board_z + sensor.z + 3);
}

module tie(y, across, top) {
    difference() {
        block([0, y, deck_top + 0.2], [across + 2.2, 2.5, top + 1 - deck_top - 0.2]);
        block([0, y, deck_top + 1.2], [across + 0.2, 3, top - deck_top - 1.2]);
    }
    block([across / 2 - 4, y, top + 0.2], [4.5, 4.5, 3.6]);  // its head
}

// Each screw is drawn at the thickness of its core, as the thread is meant to bite.
module screws() {
    for (p = posts) translate([p.x, p.y, seam - 3]) screw(screw_length);
    for (p = keypad_screws) translate([p.x, p.y, keypad_top - keypad.z]) screw(screw_length);
    for (p = strap_screws) translate([p.x, p.y, strap_top - 2]) screw(screw_length);
    for (p = deck_screws) translate([p.x, p.y, deck_top]) rotate([180, 0, 0]) screw(screw_length);
    translate(hinge + [knuckle_width / 2 + play + cheek, 0, 0]) rotate([0, -90, 0]) screw(25);
    translate([latch_at.x, latch_at.y, height]) rotate([180, 0, 0]) {
        cylinder(d1 = 5.6, d2 = 2.4, h = 1.65, $fn = 16);
        cylinder(d = 2.4, h = screw_length, $fn = 16);
    }
}

module screw(long) {
    rod([0, 0], 5.6, -2.4, 0, $fn = 16);
    rod([0, 0], 2.4, -1, long, $fn = 16);
}
