package android.bluetooth.le;

import android.bluetooth.BluetoothDevice;

public class ScanResult {
    public BluetoothDevice getDevice() { return new BluetoothDevice(); }
    public ScanRecord getScanRecord() { return new ScanRecord(); }
    public int getRssi() { return -50; }
}
