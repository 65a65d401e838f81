package android.bluetooth;

import android.bluetooth.le.BluetoothLeScanner;
import fake.Phone;

public class BluetoothAdapter {
    public static final int STATE_OFF = 10, STATE_ON = 12;

    public static BluetoothAdapter getDefaultAdapter() { return Phone.now.hasAdapter ? new BluetoothAdapter() : null; }

    public int getState() { return Phone.now.state; }

    public boolean disable() {
        Phone.now.state = STATE_OFF;
        return true;
    }

    public BluetoothLeScanner getBluetoothLeScanner() { return new BluetoothLeScanner(); }

    public BluetoothDevice getRemoteDevice(String address) { return new BluetoothDevice(); }

    public BluetoothDevice getRemoteDevice(byte[] address) { throw Phone.unmeant(); }
}
