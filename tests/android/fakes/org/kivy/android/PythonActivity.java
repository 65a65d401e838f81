package org.kivy.android;

import android.app.Activity;
import android.content.Intent;
import android.net.Uri;
import android.os.Build;
import android.view.ViewGroup;
import fake.Phone;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** The real one stands on SDL's activity, which needs the whole of Android. */
public class PythonActivity extends Activity {
    public static PythonActivity mActivity = new PythonActivity();

    public interface NewIntentListener { void onNewIntent(Intent intent); }

    public interface ActivityResultListener { void onActivityResult(int request, int result, Intent data); }

    public interface PermissionsCallback { void onRequestPermissionsResult(int request, String[] names, int[] results); }

    private PermissionsCallback permissionsCallback;

    public static ViewGroup getLayout() { return Phone.now.layout; }

    public void removeLoadingScreen() { Phone.now.loadingScreen = false; }

    public void registerActivityResultListener(ActivityResultListener listener) { Phone.now.resultListeners.add(listener); }

    public void unregisterActivityResultListener(ActivityResultListener listener) { Phone.now.resultListeners.remove(listener); }

    public void addPermissionsCallback(PermissionsCallback callback) { permissionsCallback = callback; }

    public boolean checkCurrentPermission(String name) { return Phone.now.granted.contains(name); }

    public void requestPermissionsWithRequestCode(String[] names, int request) {
        Phone phone = Phone.now;
        phone.asked.add(String.join(" ", names));
        List<String> declared = Build.VERSION.SDK_INT >= 31 ? List.of(Phone.SCAN, Phone.CONNECT) : List.of(Phone.LOCATION);
        String[] shown = phone.userSays.equals("nothing") ? new String[0] : names;
        int[] results = new int[shown.length];
        phone.onUi(() -> {
            readTheQuestion();
            for (int at = 0; at < shown.length; at++) {
                boolean allowed = phone.userSays.equals("allow") && declared.contains(shown[at]);
                if (allowed) phone.granted.add(shown[at]);
                results[at] = allowed ? 0 : -1;
            }
            permissionsCallback.onRequestPermissionsResult(request, shown, results);
        });
    }

    @Override
    protected void pick(int request) {
        Intent answer = Phone.now.document == null ? null : new Intent().setData(Uri.parse(Phone.now.document));
        int result = answer == null ? RESULT_CANCELED : RESULT_OK;
        for (Object each : Phone.now.resultListeners) {
            Phone.now.onUi(() -> ((ActivityResultListener) each).onActivityResult(request, result, answer));
        }
    }

    private static void readTheQuestion() {
        LockSupport.parkNanos(30_000_000);
    }
}
