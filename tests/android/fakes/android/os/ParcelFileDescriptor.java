package android.os;

import java.io.FileDescriptor;
import java.lang.reflect.Field;

public class ParcelFileDescriptor {
    private final FileDescriptor descriptor;

    public ParcelFileDescriptor(FileDescriptor descriptor) { this.descriptor = descriptor; }

    public int detachFd() throws ReflectiveOperationException {
        Field number = FileDescriptor.class.getDeclaredField("fd");
        number.setAccessible(true);
        int handle = number.getInt(descriptor);
        number.setInt(descriptor, -1); // or Java would close it a second time
        return handle;
    }
}
