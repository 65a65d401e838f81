package android.view;

import android.graphics.Insets;
import fake.Phone;

public class View {
    public interface OnApplyWindowInsetsListener { WindowInsets onApplyWindowInsets(View view, WindowInsets insets); }

    volatile int[] padding = new int[4];
    private final WindowInsets insets = new WindowInsets();
    private OnApplyWindowInsetsListener listener;

    public void setBackgroundColor(int color) { Phone.needUiThread(); }

    public void setOnApplyWindowInsetsListener(OnApplyWindowInsetsListener listener) { this.listener = listener; }

    public void setPadding(int left, int top, int right, int bottom) {
        Phone.needUiThread();
        padding = new int[] {left, top, right, bottom};
    }

    public void requestApplyInsets() {
        Phone.now.onUi(() -> {
            if (listener != null) listener.onApplyWindowInsets(this, insets);
        });
    }

    /** The phone is turned, or its bars come or go. */
    void cover(Insets cutout, Insets bars) {
        insets.cutout = cutout;
        insets.bars = bars;
        requestApplyInsets();
    }
}
