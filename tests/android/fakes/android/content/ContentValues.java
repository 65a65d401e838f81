package android.content;

import fake.Phone;
import java.util.*;

public final class ContentValues {
    private final Map<String, String> values = new HashMap<>();

    public String getAsString(String key) { return values.get(key); }

    public void put(String key, String value) { values.put(key, value); }
    public void put(String key, Boolean value) { throw Phone.unmeant(); }
    public void put(String key, Byte value) { throw Phone.unmeant(); }
    public void put(String key, Double value) { throw Phone.unmeant(); }
    public void put(String key, Float value) { throw Phone.unmeant(); }
    public void put(String key, Integer value) { throw Phone.unmeant(); }
    public void put(String key, Long value) { throw Phone.unmeant(); }
    public void put(String key, Short value) { throw Phone.unmeant(); }
    public void put(String key, byte[] value) { throw Phone.unmeant(); }
}
