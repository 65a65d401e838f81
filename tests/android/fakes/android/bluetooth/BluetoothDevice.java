package android.bluetooth;

import android.content.Context;
import android.os.Handler;
import fake.Phone;

public class BluetoothDevice {
    public static final int TRANSPORT_LE = 2;

    public String getAddress() { return "A1:B2:C3:D4:E5:F6"; }

    public String getName() {
        Phone.now.need(Phone.CONNECT);
        return null;
    }

    public BluetoothGatt connectGatt(Context context, boolean auto, BluetoothGattCallback callback, int transport) {
        return new BluetoothGatt(callback);
    }

    public BluetoothGatt connectGatt(Context context, boolean auto, BluetoothGattCallback callback) { throw Phone.unmeant(); }
    public BluetoothGatt connectGatt(Context context, boolean auto, BluetoothGattCallback callback, int transport, int phy) { throw Phone.unmeant(); }
    public BluetoothGatt connectGatt(Context context, boolean auto, BluetoothGattCallback callback, int transport, int phy, Handler handler) { throw Phone.unmeant(); }
}
