package android.bluetooth;

import fake.Phone;
import java.util.*;

public class BluetoothGattCharacteristic {
    public static final int WRITE_TYPE_NO_RESPONSE = 1, WRITE_TYPE_DEFAULT = 2, PROPERTY_NOTIFY = 0x10;

    private final UUID uuid;
    private final int handle, properties;
    private final List<BluetoothGattDescriptor> descriptors = new ArrayList<>();
    private volatile byte[] value;
    int writeType;

    BluetoothGattCharacteristic(String uuid, int handle, int properties) {
        this.uuid = UUID.fromString(uuid);
        this.handle = handle;
        this.properties = properties;
        if (properties == PROPERTY_NOTIFY) descriptors.add(new BluetoothGattDescriptor());
    }

    public UUID getUuid() { return uuid; }
    public int getInstanceId() { return handle; }
    public int getProperties() { return properties; }
    public List<BluetoothGattDescriptor> getDescriptors() { return descriptors; }
    public void setWriteType(int type) { writeType = type; }
    public byte[] getValue() { return value; }

    public boolean setValue(byte[] value) {
        this.value = value;
        return true;
    }

    public boolean setValue(String value) { throw Phone.unmeant(); }
    public boolean setValue(int value, int format, int offset) { throw Phone.unmeant(); }
    public boolean setValue(int mantissa, int exponent, int format, int offset) { throw Phone.unmeant(); }
}
