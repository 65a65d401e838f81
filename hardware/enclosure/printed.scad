// The six printed parts, each where it sits in the closed box.

include <sizes.scad>
include <shapes.scad>

body = [width, length];

function inset(by, z) = [body - [2 * by, 2 * by], corner - by, z];

module shell(levels) translate([0, length / 2, 0]) loft(levels);

module base() difference() {
    union() {
        difference() {
            shell([inset(2, 0), inset(0, 2), inset(0, seam)]);
            shell([inset(wall + 1, wall), inset(wall, wall + 1), inset(wall, seam + 1)]);
        }
        for (p = posts) rod(p, post + 1, 2, seam);
        difference() {
            block([0, bay_y, 1], [bay.x + 2 * bay_wall, bay.y + 2 * bay_wall, deck_z - 1]);
            block([0, bay_y, wall], bay + [0, 0, 1]);
            // The cell's leads leave at either far corner.
            both_sides() block([bay.x / 2 - 5, bay_y + bay.y / 2, wall + 2], [8, 6, bay.z]);
        }
        both_sides() translate([bay.x / 2 + 0.1, bay_y - 4, 1.5]) cube([inside - bay.x / 2, 8, deck_z - 1.5]);
        cradles();
    }
    for (p = posts) {
        rod(p, 6.2, -1, seam - 3);
        rod(p, bore, 0, seam + 1);
    }
    for (p = deck_screws) rod(p, pilot, wall, deck_z + 1);
    // Wide enough for the plug's moulding, as the socket sits behind the wall.
    translate([0, wall + tiny, usb_z]) rotate([90, 0, 0]) rounded([13.5, 8], 2.5, 0, wall + 1);
    block(slider_at + [0, wall / 2, -2.4], [7.6, wall + 1, 4.8]);
    for (p = [[0, 0, 0], for (a = [0:60:300]) 3.4 * [cos(a), 0, sin(a)]])
        rod_y(piezo_at + p, 2, length - wall - tiny, length + 1, $fn = 12);
}

// Open-topped seats for the parts that are glued in.
module cradles() {
    difference() {
        block([slider_at.x, slider_at.y - 2.5, 1], [slider.x + 4, 6, slider_at.z + 2]);
        block(slider_at - [0, 3, slider.z / 2], [slider.x + play, 8, 20]);
    }
    difference() {
        block([piezo_at.x, piezo_at.y - 2.5, 1], [piezo.x + 3.6, 6, piezo_at.z - 1.5]);
        rod_y(piezo_at, piezo.x + play, piezo_at.y - 7, length);
    }
    difference() {
        hull() {
            block(motor_at + [-0.5, 0, -6], [3, motor.x + 3, 5]);
            block(motor_at + [0.5, 0, -9], [1, motor.x + 3, 1]);
        }
        rod_x(motor_at, motor.x + play, inside - 3, width);
    }
}

// Closes the cell's bay and carries the two boards. Cable ties run through tunnels, clear of the cell.
module deck() difference() {
    far = sensor_y + sensor.y / 2;
    union() {
        block([0, bay_y, deck_z], [bay.x + 2 * bay_wall, bay.y, 2]);
        block([0, (wall + play + far) / 2, deck_z], [sensor.x + 5, far - wall - play, 2]);
        hull() for (p = deck_screws) rod(p, 6, deck_z, deck_top);
        // The plinths are narrower than the rows of pads, which leaves room for solder.
        block([0, board_y, deck_z], [board.x - 7, board.y, board_z - deck_z]);
        block([0, sensor_y, deck_z], [sensor.x - 2, sensor.y - 9, board_z - deck_z]);
        // Takes the push of the USB plug.
        block([0, board_y + board.y / 2 + play + 1, deck_z], [12, 2, board_z + board.z - deck_z]);
        both_sides() {
            // Takes its pull, where the wall doesn't.
            if (setback) translate([7, wall + play, deck_z]) cube([4, setback - play, board_z + board.z - deck_z]);
            for (y = guide_ys)
                block([board.x / 2 + play + 1, y, deck_z], [2, 2.5, board_z + board.z - deck_z]);
            for (y = [-6, 6])
                block([sensor.x / 2 + play + 1, sensor_y + y, deck_z], [2, 3, board_z + sensor.z - deck_z]);
        }
    }
    for (y = tie_ys) block([0, y, deck_top], [board.x + 2, 3.2, 1.5]);
    block([0, sensor_y, deck_top], [sensor.x + 2, 3.2, 1.5]);
    for (p = deck_screws) rod(p, bore, 0, height);
}

module lid() difference() {
    union() {
        difference() {
            union() {
                shell([inset(0, seam), inset(0, height - 1.5), inset(1.5, height)]);
                // A lip that finds the base.
                difference() {
                    shell([inset(wall + play, seam - 2), inset(wall + play, seam + 1)]);
                    for (p = posts) rod(p, post + 3, 0, seam);
                }
            }
            shell([inset(wall + 1.5, 0), inset(wall + 1.5, ceiling)]);
        }
        for (p = posts) rod(p, post, seam, ceiling + 0.5);
        keypad_seat();
        oled_seat();
        rod(latch_at, 7.5, ceiling - 6.5, ceiling + 1);
        difference() {
            block([hall_at.x - 0.6, hall_at.y, ceiling - hall.z], hall + [1.2, 2.8, 1]);
            block([hall_at.x + 1, hall_at.y, ceiling - hall.z - 1], hall + [2 + play, play, 1]);
        }
        both_sides() translate([knuckle_width / 2 + play, 0, 0]) hull() {
            rod_x(hinge, 2 * knuckle, 0, cheek);
            translate([0, length - wall, height - 2 * knuckle]) cube([cheek, wall + knuckle, 2 * knuckle]);
            translate([0, hinge.y, hinge.z]) cube([cheek, knuckle - tiny, knuckle]);
        }
    }
    for (p = concat(posts, keypad_screws, strap_screws)) rod(p, pilot, seam - 3, height - 1);
    for (p = keys) translate(p) rounded(key + 2 * [play, play], 3 + play, ceiling - 1, height + 1);
    translate([0, picture_at.y, 0]) {
        loft([[window, 1, ceiling - tiny], [window + 2 * [wall, wall], 1 + wall, height + tiny]]);
        ring(1.2 + 3 * play, height - 1, height + 1);
    }
    // The latch is the head of a steel screw. A second magnet here would hold the hall switch on.
    rod(latch_at, pilot, 0, height);
    translate([latch_at.x, latch_at.y, height - 2]) cylinder(d1 = pilot, d2 = 6.6, h = 2 + tiny);
    rod_x(hinge, pilot, -width, 0);
    rod_x(hinge, bore, 0, width);
}

// The hood's tongue and the lid's groove, which keep light from leaking between the two.
module ring(thickness, from, to) difference() {
    rounded(groove + [thickness, thickness], 6 + thickness / 2, from, to);
    rounded(groove - [thickness, thickness], 6 - thickness / 2, from - 1, to + 1);
}

module keypad_seat() {
    for (p = keypad_screws) rod(p, 6.4, keypad_top, ceiling + 1);
    both_sides() for (y = [-1, 1])
        block([keypad.x / 2 - 4, keypad_y + y * (keypad.y / 2 - 0.9), keypad_top], [5, 1.8, ceiling + 1 - keypad_top]);
}

// Modules differ in their holes, so this one is held by its edges and corners, and never by its glass.
module oled_seat() {
    difference() {
        block([0, oled_y, oled_top - oled.z], [oled.x + 3, oled.y + 3, ceiling + 0.5 - oled_top + oled.z]);
        block([0, oled_y, 0], [oled.x + play, oled.y + play, oled_top]);
        block([0, oled_y, 0], [oled.x + play, glass.y + 2, height]);
        block([0, oled_y, 0], [oled.x - 8, oled.y + 4, height]);
    }
    for (p = strap_screws) rod(p, 6.4, strap_top, ceiling + 1);
}

module strap() difference() {
    hull() for (p = strap_screws) rod(p, 6.6, strap_top - 2, strap_top);
    for (p = strap_screws) rod(p, bore, 0, height);
}

module keys() for (i = [0:3]) translate(keys[i]) difference() {
    bottom = keypad_top + button_height;
    top = height + 1.6;
    union() {
        rounded(key + [2, 2], 4, bottom, bottom + key_flange);
        loft([[key, 3, bottom], [key, 3, top - 0.6], [key - [1.2, 1.2], 2.4, top]]);
    }
    translate([0, 0, top - 0.6]) linear_extrude(1) legend(key_names[i]);
}

module legend(name) {
    if (name == "minus" || name == "plus") square([6.5, 1.4], center = true);
    if (name == "plus") square([1.4, 6.5], center = true);
    if (name == "OK") text(name, 4.8, "Liberation Sans:style=Bold", halign = "center", valign = "center", $fn = 12);
    if (name == "PEEK") {
        difference() {
            eye();
            offset(-0.9) eye();
        }
        circle(d = 2.8, $fn = 16);
    }
}

module eye() intersection_for (y = [-4, 4]) translate([0, y]) circle(r = 7.5);

module hood() difference() {
    top = height + hood_height;
    near = hall_at.y - magnet.x / 2 - 2;
    far = picture_at.y + groove.y / 2 + 3;
    union() {
        hull() {
            translate([0, (near + far) / 2, 0]) rounded([groove.x + 7, far - near], 7, height, height + 2);
            translate([0, picture_at.y, 0]) rounded(mouth + [6, 6], mouth_corner + 3, top - 1, top);
        }
        translate([0, picture_at.y, 0]) ring(1.2, height - 0.8, height + 1);
        hull() {
            block([0, hinge.y, height], [knuckle_width, 2 * knuckle, tiny]);
            block([0, far - 3, height], [knuckle_width, 1, 19]);
        }
        hull() {
            rod_x(hinge, 2 * knuckle, -knuckle_width / 2, knuckle_width / 2);
            block([0, hinge.y, height], [knuckle_width, 2 * knuckle, tiny]);
        }
    }
    // Ribs, so that the walls don't mirror the picture.
    ribs = 2 * round(hood_height / 4);
    translate([0, picture_at.y, 0]) loft([
        [mouth, mouth_corner, height - 1],
        for (i = [0:ribs]) [mouth + i % 2 * [2, 2], mouth_corner + i % 2, height + 1 + (hood_height - 2) * i / ribs],
        [mouth, mouth_corner, top + 1],
    ]);
    for (p = [hall_at, latch_at]) rod(p, magnet.x + play, height - 1, height + magnet.y + 0.1);
    rod_x(hinge, bore, -width, width);
}
