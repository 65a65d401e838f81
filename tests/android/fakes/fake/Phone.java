package fake;

import android.bluetooth.BluetoothAdapter;
import android.bluetooth.BluetoothGatt;
import android.bluetooth.le.ScanCallback;
import android.content.Intent;
import android.os.Build;
import android.view.ViewGroup;
import java.util.*;
import java.util.concurrent.*;

/** What the fakes share: the user's settings, what is to go wrong, and what the app has done. */
public class Phone {
    public static final String SCAN = "android.permission.BLUETOOTH_SCAN";
    public static final String CONNECT = "android.permission.BLUETOOTH_CONNECT";
    public static final String LOCATION = "android.permission.ACCESS_FINE_LOCATION";
    public static Phone now;

    /** The far end of the air. Bytes are in hex. */
    public interface Box {
        void connected();
        /** Returns what the box says before the write is acknowledged. */
        String hear(String packet);
        void disconnected();
    }

    public Box box;
    public String folder, document, boxName = "Bluffbox A1B2", service, toBox, toPhone;
    public String userSays = "allow";
    public volatile boolean hasAdapter = true;
    public volatile int state = BluetoothAdapter.STATE_ON, locationMode = 3;
    public final Set<String> granted = ConcurrentHashMap.newKeySet();
    /** Calls whose callback never comes. */
    public final Set<String> unanswered = ConcurrentHashMap.newKeySet();
    /** For a call, what happens at the next one instead. */
    public final Map<String, String> faults = new ConcurrentHashMap<>();

    public volatile int overlaps, windowFlags;
    public volatile boolean loadingScreen = true;
    public final ViewGroup layout = new ViewGroup();
    public final List<Object> resultListeners = new CopyOnWriteArrayList<>();
    public final List<String> asked = new CopyOnWriteArrayList<>();
    public final List<Long> buzzes = new CopyOnWriteArrayList<>();
    public final List<Intent> intents = new CopyOnWriteArrayList<>();
    public final List<BluetoothGatt> gatts = new CopyOnWriteArrayList<>();
    public final List<ScanCallback> scans = new CopyOnWriteArrayList<>();
    public final List<ScanCallback> scanStarts = new CopyOnWriteArrayList<>();

    private final List<Future<?>> jobs = new CopyOnWriteArrayList<>();
    private final ExecutorService binder = thread("binder"), ui = thread("ui");

    public Phone(String folder) {
        this.folder = folder;
        now = this;
    }

    public void setBox(Box box, String service, String toBox, String toPhone) {
        this.box = box;
        this.service = service;
        this.toBox = toBox;
        this.toPhone = toPhone;
    }

    public void setApi(int api) { Build.VERSION.SDK_INT = api; }

    public void setLanguage(String code) { Locale.setDefault(Locale.forLanguageTag(code)); }

    public void onBinder(Runnable job) { jobs.add(binder.submit(job)); }

    public void onUi(Runnable job) { jobs.add(ui.submit(job)); }

    /** Waits for Android's threads, and throws what any of their jobs threw. */
    public void settle() throws Exception {
        for (int at = 0; at < jobs.size(); at++) jobs.get(at).get(20, TimeUnit.SECONDS);
    }

    public void need(String permission) {
        if (Build.VERSION.SDK_INT >= 31 && !granted.contains(permission)) {
            throw new SecurityException("Need " + permission);
        }
    }

    public static void since(int api, String method) {
        if (Build.VERSION.SDK_INT < api) throw new NoSuchMethodError(method);
    }

    public static void needUiThread() {
        if (!Thread.currentThread().getName().equals("ui")) {
            throw new IllegalStateException("Only the UI thread may touch a view");
        }
    }

    /** For the overloads that are there only for pyjnius to choose among. */
    public static Error unmeant() { return new AssertionError("pyjnius chose another overload"); }

    private static ExecutorService thread(String name) {
        return Executors.newSingleThreadExecutor(job -> {
            Thread thread = new Thread(job, name);
            thread.setDaemon(true);
            return thread;
        });
    }
}
