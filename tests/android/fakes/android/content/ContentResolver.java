package android.content;

import android.net.Uri;
import android.os.Build;
import android.os.Bundle;
import android.os.CancellationSignal;
import android.os.ParcelFileDescriptor;
import fake.Phone;
import java.io.*;

public class ContentResolver {
    public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode) throws IOException {
        RandomAccessFile file = new RandomAccessFile(uri.toString(), mode.equals("r") ? "r" : "rw");
        if (mode.contains("t")) file.setLength(0);
        return new ParcelFileDescriptor(file.getFD());
    }

    public ParcelFileDescriptor openFileDescriptor(Uri uri, String mode, CancellationSignal signal) { throw Phone.unmeant(); }

    /** The phone's pictures are a folder. A fault of "insert" names a file to give out instead. */
    public Uri insert(Uri collection, ContentValues values) {
        if (Build.VERSION.SDK_INT < 29) throw new SecurityException("Need WRITE_EXTERNAL_STORAGE");
        String instead = Phone.now.faults.remove("insert");
        if (instead != null) return instead.isEmpty() ? null : Uri.parse(instead);
        File folder = new File(Phone.now.folder, values.getAsString("relative_path"));
        folder.mkdirs();
        return Uri.parse(new File(folder, values.getAsString("_display_name")).getPath());
    }

    public Uri insert(Uri collection, ContentValues values, Bundle extras) { throw Phone.unmeant(); }

    public int delete(Uri uri, String where, String[] arguments) { return new File(uri.toString()).delete() ? 1 : 0; }

    public int delete(Uri uri, Bundle extras) { throw Phone.unmeant(); }
}
