package android.view;

import fake.Phone;

public class Window {
    public void setFlags(int flags, int mask) {
        Phone.needUiThread();
        Phone.now.windowFlags = Phone.now.windowFlags & ~mask | flags & mask;
    }
}
