package android.view;

import android.graphics.Insets;
import fake.Phone;

public class WindowInsets {
    private static final Insets NONE = Insets.of(0, 0, 0, 0);
    Insets cutout = NONE, bars = NONE;

    public static class Type {
        public static int systemBars() { return 0x07; }

        public static int displayCutout() { return 0x80; }
    }

    public Insets getInsets(int types) {
        Phone.since(30, "getInsets");
        return Insets.max((types & Type.displayCutout()) == 0 ? NONE : cutout, (types & Type.systemBars()) == 0 ? NONE : bars);
    }
}
