package android.content;

import android.net.Uri;
import android.os.Bundle;
import android.os.Parcelable;
import fake.Phone;
import java.io.Serializable;
import java.util.*;

public class Intent implements Parcelable {
    public static final int FLAG_GRANT_READ_URI_PERMISSION = 1;

    private final Map<String, Object> extras = new HashMap<>();
    private String action, type;
    private Uri data;
    private int flags;

    public Intent() {}
    public Intent(String action) { this.action = action; }
    public Intent(Intent other) { throw Phone.unmeant(); }
    public Intent(String action, Uri data) { throw Phone.unmeant(); }
    public Intent(Context context, Class<?> kind) { throw Phone.unmeant(); }

    public static Intent createChooser(Intent target, CharSequence title) {
        return new Intent("android.intent.action.CHOOSER").putExtra("android.intent.extra.INTENT", target);
    }
    public static Intent createChooser(Intent target, CharSequence title, IntentSender sender) { throw Phone.unmeant(); }

    public int getFlags() { return flags; }
    public Intent addFlags(int more) { flags |= more; return this; }
    public String getAction() { return action; }
    public String getType() { return type; }
    public Uri getData() { return data; }
    public Intent setType(String type) { this.type = type; return this; }
    public Intent setData(Uri data) { this.data = data; return this; }
    public Intent addCategory(String category) { return this; }

    /** As on Android, an extra of another type reads as none. */
    public String getStringExtra(String name) { return extras.get(name) instanceof String text ? text : null; }

    public Parcelable getParcelableExtra(String name) { return extras.get(name) instanceof Parcelable found ? found : null; }
    public <T> T getParcelableExtra(String name, Class<T> kind) { throw Phone.unmeant(); }

    public Intent putExtra(String name, boolean value) { return put(name, value); }
    public Intent putExtra(String name, byte value) { return put(name, value); }
    public Intent putExtra(String name, char value) { return put(name, value); }
    public Intent putExtra(String name, short value) { return put(name, value); }
    public Intent putExtra(String name, int value) { return put(name, value); }
    public Intent putExtra(String name, long value) { return put(name, value); }
    public Intent putExtra(String name, float value) { return put(name, value); }
    public Intent putExtra(String name, double value) { return put(name, value); }
    public Intent putExtra(String name, String value) { return put(name, value); }
    public Intent putExtra(String name, CharSequence value) { return put(name, value); }
    public Intent putExtra(String name, Parcelable value) { return put(name, value); }
    public Intent putExtra(String name, Bundle value) { return put(name, value); }
    public Intent putExtra(String name, Serializable value) { return put(name, value); }
    public Intent putExtra(String name, boolean[] value) { return put(name, value); }
    public Intent putExtra(String name, byte[] value) { return put(name, value); }
    public Intent putExtra(String name, char[] value) { return put(name, value); }
    public Intent putExtra(String name, short[] value) { return put(name, value); }
    public Intent putExtra(String name, int[] value) { return put(name, value); }
    public Intent putExtra(String name, long[] value) { return put(name, value); }
    public Intent putExtra(String name, float[] value) { return put(name, value); }
    public Intent putExtra(String name, double[] value) { return put(name, value); }
    public Intent putExtra(String name, String[] value) { return put(name, value); }
    public Intent putExtra(String name, CharSequence[] value) { return put(name, value); }
    public Intent putExtra(String name, Parcelable[] value) { return put(name, value); }

    private Intent put(String name, Object value) {
        extras.put(name, value);
        return this;
    }
}
