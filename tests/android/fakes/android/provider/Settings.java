package android.provider;

import android.content.ContentResolver;
import fake.Phone;

public class Settings {
    public static class Secure {
        public static int getInt(ContentResolver resolver, String name, int otherwise) {
            return name.equals("location_mode") ? Phone.now.locationMode : otherwise;
        }

        public static int getInt(ContentResolver resolver, String name) { throw Phone.unmeant(); }
    }
}
