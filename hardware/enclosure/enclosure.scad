// Open this file to see the box, or pick one part to export. The measurements are in sizes.scad.

include <sizes.scad>
use <printed.scad>
use <bought.scad>

part = "box"; // [box, base, deck, lid, strap, keys, hood]

mockups = [
    "cell", "board", "usb_plug", "lis3dh", "oled", "keypad", "hall", "magnets",
    "slider", "piezo", "motor", "leads", "ties", "screws",
];

module in_place(name) {
    if (name == "base") base();
    if (name == "deck") deck();
    if (name == "lid") lid();
    if (name == "strap") strap();
    if (name == "keys") keys();
    if (name == "hood") hood();
    if (name == "cell") cell();
    if (name == "board") board();
    if (name == "usb_plug") usb_plug();
    if (name == "lis3dh") lis3dh();
    if (name == "oled") oled();
    if (name == "keypad") keypad();
    if (name == "hall") hall();
    if (name == "magnets") magnets();
    if (name == "slider") slider();
    if (name == "piezo") piezo();
    if (name == "motor") motor();
    if (name == "leads") leads();
    if (name == "ties") ties();
    if (name == "screws") screws();
}

if (part == "box") for (bed = beds) in_place(bed[0]);
for (bed = beds) if (part == bed[0]) rotate([0, bed[1] ? 180 : 0, 0]) translate([0, 0, -bed[2]]) in_place(part);
for (name = mockups) if (part == name) in_place(name);

// What the checks need beside the meshes.
if (part == "layout") echo([
    ["beds", beds], ["mockups", mockups], ["boards", board_names], ["per_board", per_board],
    ["hinge", hinge], ["hood_open", hood_open],
    ["picture", picture], ["picture_at", picture_at],
]);
