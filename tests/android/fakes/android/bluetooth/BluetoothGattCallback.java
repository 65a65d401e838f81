package android.bluetooth;

public abstract class BluetoothGattCallback {
    public void onConnectionStateChange(BluetoothGatt gatt, int status, int state) {}
    public void onMtuChanged(BluetoothGatt gatt, int mtu, int status) {}
    public void onServicesDiscovered(BluetoothGatt gatt, int status) {}
    public void onCharacteristicRead(BluetoothGatt gatt, BluetoothGattCharacteristic which, int status) {}
    public void onCharacteristicRead(BluetoothGatt gatt, BluetoothGattCharacteristic which, byte[] value, int status) {}
    public void onCharacteristicWrite(BluetoothGatt gatt, BluetoothGattCharacteristic which, int status) {}
    public void onCharacteristicChanged(BluetoothGatt gatt, BluetoothGattCharacteristic which) {}
    public void onCharacteristicChanged(BluetoothGatt gatt, BluetoothGattCharacteristic which, byte[] value) {}
    public void onDescriptorRead(BluetoothGatt gatt, BluetoothGattDescriptor which, int status) {}
    public void onDescriptorRead(BluetoothGatt gatt, BluetoothGattDescriptor which, int status, byte[] value) {}
    public void onDescriptorWrite(BluetoothGatt gatt, BluetoothGattDescriptor which, int status) {}
}
