package android.bluetooth;

public interface BluetoothProfile {
    int STATE_DISCONNECTED = 0, STATE_CONNECTED = 2;
}
