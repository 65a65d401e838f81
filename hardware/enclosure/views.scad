// The guide's pictures, with the printed parts drawn from their exported files.

include <sizes.scad>
include <shapes.scad>
use <enclosure.scad>

// hardware/make.py sets these two.
view = "box";
angles = [0, 0, 0];

ink = "#1b1f24";
tints = [
    ["base", "#d1495b"], ["lid", "#d1495b"], ["deck", "#edae49"], ["strap", "#edae49"], ["keys", "#f4f1e8"],
    ["hood", "#5b626c"], ["cell", "#b9c6d2"], ["board", "#30638e"], ["lis3dh", "#8367c7"],
    ["oled", "#2f7fd1"], ["keypad", "#3e9c63"], ["hall", "#22262b"], ["magnets", "#dddddd"],
    ["slider", "#8d99ae"], ["piezo", "#33373d"], ["motor", "#c9c9c9"], ["leads", "#f08a4b"],
    ["ties", "#fafafa"], ["screws", "#aab0b6"],
];

function find(name, table) = [for (row = table) if (row[0] == name) row][0];

function file(name) = str(name, len([for (n = per_board) if (n == name) n]) ? str("-", board_name) : "", ".stl");

module on_bed(name) color(find(name, tints)[1]) import(str("stl/", file(name)), convexity = 10);

module show(names) for (name = names) {
    bed = find(name, beds);
    if (bed) translate([0, 0, bed[2]]) rotate([0, bed[1] ? 180 : 0, 0]) on_bed(name);
    else if (name == "board" || name == "lis3dh") in_place(name);
    else color(find(name, tints)[1]) import(str("mockups/", file(name)), convexity = 10);
}

// Words that face the camera, `away` from the point that they name and joined to it by a line.
module label(words, at, away, size = 3) color(ink) translate(at) rotate(angles) translate([0, 0, 120]) {
    linear_extrude(0.01) {
        if (away != [0, 0]) {
            circle(size / 5);
            hull() for (p = [[0, 0], away]) translate(p) circle(size / 22);
        }
        translate(away + [sign(away.x) * size / 3, -size / 2.5])
            text(words, size, "Liberation Sans", halign = away.x > 0 ? "left" : away.x < 0 ? "right" : "center");
    }
}

module dice() {
    color("#08090b") translate([0, 0, -0.1]) cube([26, 17, 0.2], center = true);
    color("#ffffff") linear_extrude(0.05) for (side = [-1, 1]) translate([5.6 * side, 0]) difference() {
        offset(1.2) square(7.4, center = true);
        for (p = side < 0 ? [[-1, 1], [1, -1]] : [[0, 0]]) translate(2.4 * p) circle(1.1);
    }
}

module box(open = 0) {
    show(["base", "lid", "keys", "screws", "board", "slider"]);
    translate(picture_at) dice();
    color(ink) for (i = [0:3]) translate([keys[i].x, keys[i].y, height + 1.01]) cube([14, 8, 0.1], center = true);
    translate(hinge) rotate([-open, 0, 0]) translate(-hinge) show(["hood", "magnets"]);
}

if (view == "box") {
    translate([-40, -12, 0]) box();
    translate([40, 12, 0]) box(hood_open);
}

if (view == "privacy") for (seat = [[-68, 0, "The holder"], [0, 20, "20° to the side"], [76, 40, "40° to the side"]]) {
    translate([seat[0], 0, 0]) rotate([0, -seat[1], 0]) translate(-[0, length / 2, height]) box();
    label(seat[2], [seat[0] + seat[1] / 4, -58, 0], [0, 0], 4);
}

if (view == "printed") for (place = [["base", -96, 0], ["deck", -36, 0], ["lid", 24, 0], ["hood", 84, 0],
                                     ["keys", 84, -10], ["strap", 140, -40]]) {
    name = place[0];
    translate([place[1], place[2], 0]) on_bed(name);
    label(name, [place[1], name == "hood" ? 52 : name == "strap" ? 24 : -8, 0], [0, 0], 4.5);
}

if (view == "exploded") for (layer = [
    [0, ["base", "slider", "piezo", "motor"], "base", 12], [40, ["cell"], "cell", 5], [56, ["deck"], "deck", 10],
    [70, ["board", "lis3dh"], "Feather and LIS3DH", 19], [82, ["strap"], "", 0],
    [90, ["keypad", "oled", "hall"], "keypad, hall switch, OLED and strap", 28], [104, ["keys"], "", 0],
    [128, ["lid"], "lid", 30], [144, ["hood", "magnets"], "hood", 48],
]) translate([0, 0, layer[0]]) {
    show(layer[1]);
    if (layer[2] != "") label(layer[2], [18, 66, layer[3]], [42, 0], 4.5);
}

if (view == "base") {
    show(["base", "cell", "slider", "piezo", "motor"]);
    label("piezo, hole to the wall", piezo_at + [0, -3, 6], [-26, 4]);
    label("slide switch", slider_at + [0, -3, 3], [26, 6]);
    label("the leads leave here", [-13, bay_y + bay.y / 2 + 1, 6], [-21, 0]);
    label("cell, foam on top", [-6, bay_y, 8], [-28, 0]);
    label("motor", motor_at + [-1.5, 0, 4], [11, 0]);
    label("USB opening", [0, 0, usb_z], [34, -6]);
}

if (view == "deck") {
    show(["base", "cell", "slider", "piezo", "motor", "deck", "board", "lis3dh", "ties", "leads"]);
    label("LIS3DH", [5, sensor_y + 3, 15], [29, 2]);
    label("cable ties", [3, tie_ys[1], 19], [31, 0]);
    label("Feather", [0, 38, 17], [34, 0]);
    label("deck screw", [deck_screws[1].x, bay_y, deck_top], [12.5, 0]);
    label("room for the cell's plug", [-20, 66, 19], [-14, 0]);
    label("battery socket", [-8, 15, 20], [-26, 0]);
}

if (view == "lid") translate([0, 0, height]) rotate([0, 180, 0]) {
    show(["lid", "keys", "keypad", "oled", "strap", "hall"]);
    // The labels are turned back, to face the camera again.
    rotate([0, 180, 0]) {
        label("OLED, pins to the hinge", [0, oled_y + 12, -23], [34, 4]);
        label("strap, over foam", [8, oled_y, -24], [26, 0]);
        label("hall switch", [-hall_at.x, hall_at.y, -30], [22, 0]);
        label("latch screw, from outside", [-latch_at.x, latch_at.y, -25], [-22, 0]);
        label("keypad, solder side", [-5, keypad_y, -22], [-29, -6]);
    }
}

function hole(column, row) = [(column - 7.5) * pitch, (8 - row) * pitch];

module flat(tint, z) color(tint) translate([0, 0, z]) linear_extrude(0.1) children();

module words(string, at, size = 1.3, align = "center")
    translate(at) text(string, size, "Liberation Sans", halign = align, valign = "center");

if (view == "keypad") {
    flat("#8fd3a8", 0) difference() {
        square([keypad.x, keypad.y], center = true);
        for (column = [1:14], row = [1:15]) translate(hole(column, row)) circle(d = 1, $fn = 12);
        for (p = keypad_screws) translate([p.x, 0]) circle(d = bore);
    }
    flat(ink, 1) {
        for (column = [1:14]) words(str(column), hole(column, -0.1));
        for (row = [1:15]) words(str(row), hole(-1, row));
        words("Parts side. The screen is beyond row 1.", hole(7.5, 16.8), 1.5);
    }
    for (i = [0:3]) translate(keys[i] - [0, keypad_y]) {
        flat("#555b63", 1) for (y = [-1, 1]) translate([0, y * pitch]) square([3 * pitch + 0.8, 0.8], center = true);
        flat(ink, 2) square(6, center = true);
        flat("white", 3) words(key_names[i], [0, 0]);
    }
    for (part = [["R3", 4.5, 6], ["R2", 4.5, 8], ["R1", 10.5, 10], ["D1", 10.5, 6]]) translate(hole(part[1], part[2])) {
        flat("#555b63", 1) square([3 * pitch + 0.6, 0.6], center = true);
        flat(part[0] == "D1" ? "#f08a4b" : "#f3dfb0", 2) square([4.4, 2], center = true);
        flat(ink, 3) words(part[0], [0, 0], 1.2);
    }
    flat(ink, 3) translate(hole(11.2, 6)) square([0.5, 2], center = true);
    flat("#555b63", 1) for (row = [7:9]) hull() for (p = [hole(7, row), hole(8.5, 4 + row / 2)]) translate(p) circle(0.3);
    flat(ink, 2) translate(hole(9.3, 8)) square(4.8, center = true);
    flat("white", 3) {
        words("Q1", hole(9.6, 8), 1.2);
        for (leg = [["C", 7.4], ["B", 8], ["E", 8.6]]) words(leg[0], hole(8.65, leg[1]), 1);
    }
}

if (view == "section") {
    for (name = ["base", "lid", "deck", "strap", "keys", "hood", "cell", "board", "lis3dh", "oled",
                 "keypad", "magnets", "slider", "screws"]) flat_cut(find(name, tints));
    label("ribbed tunnel", [0, picture_at.y - 10, 56], [-24, 6], 2.5);
    label("picture", picture_at, [34, 14], 2.5);
    label("hinge", hinge, [10, 0], 2.5);
    label("keypad", [0, 14, keypad_top - 1], [-20, 4], 2.5);
    label("Feather", [0, 14, board_z + 1], [-20, 0], 2.5);
    label("cell in its bay", [0, 20, 5], [-26, 0], 2.5);
    label("LIS3DH", [0, sensor_y + 6, board_z + 1], [31, 4], 2.5);
    label("slide switch", slider_at - [0, 3, 0], [19, -2], 2.5);
}

// The outline of a part where a plane through the right-hand keys cuts it.
module flat_cut(tint) color(tint[0] == "keys" ? "#cfc8b4" : tint[1])
    rotate([90, 0, 90]) linear_extrude(0.1) projection(cut = true)
        rotate([-90, 0, 0]) rotate([0, 0, -90]) translate([-10.5, 0, 0]) show([tint[0]]);

if (view == "drawer") {
    color("#c9a26b") difference() {
        block([0, 55, 0], [70, 110, 35]);
        block([0, 84, 33], [27, 17, 3]);
        block([0, 0, 6], [14, 4, 9]);
    }
    translate([0, 84, 33.2]) dice();
    for (i = [0:3]) let (p = [keys[i].x * 1.4, keys[i].y * 1.2 - 5, 35]) {
        color("#33373d") block(p, [12, 12, 3.5]);
        color("#f4f1e8") rod(p, 7, 35, 39.5);
        label(key_names[i], p + [0, 0, 4], i % 2 ? [44, 0] : [-34, 0], 3.5);
    }
    translate([0, 84, 35]) {
        color("#5b626c") difference() {
            block([0, 0, 0], [mouth.x + 1, mouth.y + 1, 34]);
            block([0, 0, -1], [mouth.x, mouth.y, 36]);
        }
    }
    label("tunnel of black card", [14.5, 84, 58], [30, 6], 3.5);
    label("tape hinge on the far side", [15, 94, 35], [30, 0], 3.5);
    label("USB lead, taped down inside", [0, 0, 10], [-40, -4], 3.5);
}

// A sketch. hardware/card_hood.py has the measurements.
if (view == "card-hood") {
    color("#c4c9cf") translate([0, 27.65, 0]) rounded([41.3, 55.3], 3, 0, 19.6);
    translate([0, 40.9, 19.8]) scale([0.85, 0.7, 1]) dice();
    for (column = [0, 1], row = [0:2]) let (p = [11.4 * column - 5.7, 28.3 - 8.9 * row, 19.6]) {
        color("#e9ecef") block(p, [9.2, 6.5, 1.2]);
        if (row) label(key_names[2 * row - 2 + column], p + [0, 0, 1], [[-24, 0], [38, 2], [-24, -4], [20, -20]][2 * row - 2 + column]);
    }
    color("#5b626c") difference() {
        union() {
            block([0, 40.9, 19.6], [29, 18, 34]);
            block([0, 40.9, -0.6], [42.5, 18, 20.8]);
            block([0, 48, -0.6], [29, 15.8, 20.8]);
        }
        block([0, 40.9, 1], [28, 17, 60]);
    }
    label("tunnel, black inside", [14.5, 40.9, 42], [16, 4]);
    label("glued together on the back", [21.3, 40.9, 3], [12, -3]);
}
