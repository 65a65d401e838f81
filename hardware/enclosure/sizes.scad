// Every measurement, in millimetres. x runs across the box, y away from its holder, z up from the table.
// After a change, `python -m hardware.make` exports and checks everything again.

/* [Board] */
board_name = "feather-s3"; // [feather-s3, firebeetle]

/* [Printer] */
play = 0.3;   // between parts that move or slide together
pilot = 2.6;  // a hole in which an M3 screw cuts its own thread
bore = 3.3;   // a hole that it passes through

/* [Body] */
width = 54;
length = 98;
height = 34;
wall = 2;
corner = 9;
seam = height - 8;  // where the base meets the lid

/* [Hood] */
mouth = [28, 19];
mouth_corner = 5;
hood_height = 32;
hood_open = 150;  // degrees; a little further and it rests on the table
magnet = [6, 3];  // diameter, thickness

/* [Bought parts: measure yours] */
cell = [35, 63, 5.5];  // an LP503562 at the top of its tolerances
foam = 1;
feather = [22.86, 50.8, 1.6];
firebeetle = [25.4, 60, 1.6];
sensor = [25.4, 17.8, 1.6];
oled = [27.3, 27.8, 1.2];
glass = [26.7, 19.26, 1.7];  // with the tape under it
picture = [21.74, 10.86];
picture_offset = 2.1;  // from the middle of the OLED's board towards its pins
button_height = 4.3;
slider = [12.8, 6.4, 6.8];
piezo = [12.2, 6.5];
motor = [10, 2.7];
hall = [3.2, 4.1, 1.6];

/* [Hidden] */
$fn = 32;
pitch = 2.54;
ceiling = height - wall;
inside = width / 2 - wall;
post = 8.4;
posts = [for (x = [-1, 1], y = [6.5, length - 6.5]) [x * (width / 2 - 6.5), y]];
screw_length = 8;

// The case takes either board. Only these parts differ, and their files' names end with the board's.
board_names = ["feather-s3", "firebeetle"];
per_board = ["deck", "board", "ties", "usb_plug"];
is_feather = board_name == "feather-s3";
board = is_feather ? feather : firebeetle;

// The cell lies in a closed bay, with room to swell and no screw or solder joint above it.
bay = [cell.x + 1.5, cell.y + 2, cell.z + foam + 0.5];
bay_y = 12 + bay.y / 2;
bay_wall = 1.6;
deck_z = wall + bay.z;
deck_top = deck_z + 2;
deck_screws = [for (x = [-1, 1]) [x * (bay.x / 2 + 3.4), bay_y]];
board_z = deck_top + 2.4;
setback = is_feather ? 1.8 : 0;  // from the wall, so that the battery's plug clears the corner post
board_y = wall + play + setback + board.y / 2;
sensor_y = wall + play + firebeetle.y + 3.5 + sensor.y / 2;
tie_ys = [board_y - board.y / 2 + 3, board_y + board.y / 2 - (is_feather ? 3 : 6)];  // where no pad is in use
guide_ys = [tie_ys[0] + (is_feather ? 3 : 3.6), tie_ys[1] + (is_feather ? -10 : 4)];
usb_z = board_z + board.z + 1.6;
slider_at = [8, length - wall, 9];
piezo_at = [-8.5, length - wall, 9.5];
motor_at = [inside, 26, 17];

// The buttons and their screws fall on the holes of a perfboard 14 by 15 holes.
keypad = [40, 15 * pitch, 1.6];
keypad_y = 11.2 + keypad.y / 2;
key = [16, 11];
key_flange = 1.2;
keypad_top = ceiling - 0.2 - key_flange - button_height;
key_names = ["minus", "plus", "PEEK", "OK"];
keys = [for (y = [4, -4], x = [-4, 4]) [x * pitch, keypad_y + y * pitch]];
keypad_screws = [for (x = [-6.5, 6.5]) [x * pitch, keypad_y]];

picture_at = [0, length - 20, ceiling - 0.2];
oled_y = picture_at.y - picture_offset;
oled_top = picture_at.z - glass.z;
groove = mouth + [6.5, 6.5];
strap_top = oled_top - oled.z - 1.5 - foam;
strap_screws = [for (x = [-1, 1]) [x * (groove.x / 2 + 2.75), oled_y]];  // their holes clear the groove
window = picture + [3.8, 5];

hall_at = [-12, picture_at.y - 22];
latch_at = [12, picture_at.y - 22];
knuckle = 3.5;
knuckle_width = 14;
cheek = 5.5;
hinge = [0, length + knuckle + play, height - knuckle];

// How each part lies on the printer's bed, needing no supports: [name, upside down, z of the face on the bed].
beds = [
    ["base", false, 0],
    ["deck", false, deck_z],
    ["lid", true, height],
    ["strap", false, strap_top - 2],
    ["keys", false, keypad_top + button_height],
    ["hood", true, height + hood_height],
];
