package org.bluffbox;

import android.graphics.Insets;
import android.os.Build;
import android.view.View;
import android.view.WindowInsets;

/**
 * From Android 15 a window reaches under the camera and the system's bars. This pads the view that holds
 * Kivy's surface, so the app gets only what is clear of them, however the phone is turned.
 * It is in Java so that Android's layout never has to wait for Python.
 */
public final class SafeArea {
    private static final int ANDROID_15 = 35;
    private static final int NIGHT = 0xFF13101F;

    /** Call it on the UI thread. */
    public static void keep(View holder) {
        if (Build.VERSION.SDK_INT < ANDROID_15) {
            return;
        }
        holder.setBackgroundColor(NIGHT);
        holder.setOnApplyWindowInsetsListener(SafeArea::pad);
        holder.requestApplyInsets();
    }

    private static WindowInsets pad(View holder, WindowInsets all) {
        Insets covered = all.getInsets(WindowInsets.Type.displayCutout() | WindowInsets.Type.systemBars());
        holder.setPadding(covered.left, covered.top, covered.right, covered.bottom);
        return all;
    }
}
