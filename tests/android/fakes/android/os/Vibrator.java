package android.os;

import android.media.AudioAttributes;
import fake.Phone;

public class Vibrator {
    public void vibrate(long milliseconds) { Phone.now.buzzes.add(milliseconds); }

    public void vibrate(VibrationEffect effect) { throw Phone.unmeant(); }
    public void vibrate(long milliseconds, AudioAttributes attributes) { throw Phone.unmeant(); }
    public void vibrate(VibrationEffect effect, AudioAttributes attributes) { throw Phone.unmeant(); }
    public void vibrate(VibrationEffect effect, VibrationAttributes attributes) { throw Phone.unmeant(); }
    public void vibrate(long[] pattern, int repeat) { throw Phone.unmeant(); }
    public void vibrate(long[] pattern, int repeat, AudioAttributes attributes) { throw Phone.unmeant(); }
}
