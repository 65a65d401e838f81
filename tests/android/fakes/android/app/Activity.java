package android.app;

import android.content.ContextWrapper;
import android.content.Intent;
import android.os.Bundle;
import android.view.Window;
import fake.Phone;

public abstract class Activity extends ContextWrapper {
    public static final int RESULT_OK = -1, RESULT_CANCELED = 0;

    public Window getWindow() { return new Window(); }

    public void runOnUiThread(Runnable job) { Phone.now.onUi(job); }

    public void startActivity(Intent intent) { Phone.now.intents.add(intent); }

    public void startActivity(Intent intent, Bundle options) { throw Phone.unmeant(); }

    public void startActivityForResult(Intent intent, int request) {
        startActivity(intent);
        pick(request);
    }

    public void startActivityForResult(Intent intent, int request, Bundle options) { throw Phone.unmeant(); }

    protected abstract void pick(int request);
}
