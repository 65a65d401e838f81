package android.content;

import android.net.Uri;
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
}
