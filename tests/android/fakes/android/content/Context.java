package android.content;

import android.content.res.Resources;
import android.os.Vibrator;
import fake.Phone;
import java.io.File;

public class Context {
    public Context getApplicationContext() { return new ContextWrapper(); }

    public ContentResolver getContentResolver() { return new ContentResolver(); }

    public File getFilesDir() { return new File(Phone.now.folder); }

    public String getPackageName() { return "org.bluffbox.bluffbox"; }

    public Resources getResources() { return new Resources(); }

    public Object getSystemService(String name) { return name.equals("vibrator") ? new Vibrator() : null; }

    public <T> T getSystemService(Class<T> kind) { throw Phone.unmeant(); }
}
