package android.bluetooth;

import java.util.UUID;

public class BluetoothGattDescriptor {
    public static final byte[] ENABLE_NOTIFICATION_VALUE = {1, 0};

    private volatile byte[] value;

    public UUID getUuid() { return UUID.fromString("00002902-0000-1000-8000-00805f9b34fb"); }

    public byte[] getValue() { return value; }

    public boolean setValue(byte[] value) {
        this.value = value;
        return true;
    }
}
