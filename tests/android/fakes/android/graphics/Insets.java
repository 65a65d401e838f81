package android.graphics;

import fake.Phone;

public class Insets {
    public int left, top, right, bottom;

    public static Insets of(int left, int top, int right, int bottom) {
        Insets insets = new Insets();
        insets.left = left;
        insets.top = top;
        insets.right = right;
        insets.bottom = bottom;
        return insets;
    }

    public static Insets of(Rect rect) { throw Phone.unmeant(); }

    public static Insets max(Insets a, Insets b) {
        return of(Math.max(a.left, b.left), Math.max(a.top, b.top), Math.max(a.right, b.right), Math.max(a.bottom, b.bottom));
    }
}
