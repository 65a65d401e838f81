package android.bluetooth;

import fake.Phone;
import java.util.*;

public class BluetoothGattService {
    final BluetoothGattCharacteristic toBox = new BluetoothGattCharacteristic(Phone.now.toBox, 3, 0x08);
    final BluetoothGattCharacteristic toPhone = new BluetoothGattCharacteristic(Phone.now.toPhone, 5, 0x10);

    public UUID getUuid() { return UUID.fromString(Phone.now.service); }

    public int getInstanceId() { return 1; }

    public List<BluetoothGattCharacteristic> getCharacteristics() { return new ArrayList<>(List.of(toBox, toPhone)); }
}
