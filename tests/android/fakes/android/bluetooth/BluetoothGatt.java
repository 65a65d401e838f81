package android.bluetooth;

import fake.Phone;
import java.util.*;
import java.util.concurrent.CopyOnWriteArrayList;

/** Answers on the binder thread, and refuses a call while another is under way. */
public class BluetoothGatt implements BluetoothProfile {
    public static final int GATT_SUCCESS = 0;
    public static final int CONNECTION_PRIORITY_BALANCED = 0, CONNECTION_PRIORITY_HIGH = 1, CONNECTION_PRIORITY_LOW_POWER = 2;
    private static final int PACKET = 20, MTU = 256, ERROR = 133;
    private static final HexFormat HEX = HexFormat.of();

    final List<Integer> priorities = new CopyOnWriteArrayList<>();
    volatile boolean closed;
    private volatile boolean busy, subscribed, listening;
    private final Phone phone = Phone.now;
    private final BluetoothGattService service = new BluetoothGattService();
    private final BluetoothGattCallback callback;

    BluetoothGatt(BluetoothGattCallback callback) {
        this.callback = callback;
        phone.gatts.add(this);
        call("connectGatt", phone.box::connected, () -> callback.onConnectionStateChange(this, GATT_SUCCESS, STATE_CONNECTED));
    }

    public boolean requestMtu(int mtu) {
        return call("requestMtu", () -> {}, () -> callback.onMtuChanged(this, MTU, GATT_SUCCESS));
    }

    public boolean discoverServices() {
        return call("discoverServices", () -> {}, () -> callback.onServicesDiscovered(this, GATT_SUCCESS));
    }

    public List<BluetoothGattService> getServices() { return new ArrayList<>(List.of(service)); }

    public boolean setCharacteristicNotification(BluetoothGattCharacteristic which, boolean on) {
        listening = on && which == service.toPhone;
        return true;
    }

    public boolean writeDescriptor(BluetoothGattDescriptor which) {
        boolean on = Arrays.equals(which.getValue(), BluetoothGattDescriptor.ENABLE_NOTIFICATION_VALUE);
        return call("writeDescriptor", () -> subscribed = on, () -> callback.onDescriptorWrite(this, which, GATT_SUCCESS));
    }

    /** The box's answer overtakes the acknowledgement, as it may. */
    public boolean writeCharacteristic(BluetoothGattCharacteristic which) {
        byte[] packet = which.getValue();
        boolean confirmed = which.writeType == BluetoothGattCharacteristic.WRITE_TYPE_DEFAULT;
        if (which != service.toBox || !confirmed || packet.length > PACKET) return false;
        if (phone.faults.remove("writeCharacteristic", "arrive and drop")) {
            return call("writeCharacteristic", () -> phone.box.hear(HEX.formatHex(packet)), () -> drop(GATT_SUCCESS));
        }
        Runnable deliver = () -> tell(phone.box.hear(HEX.formatHex(packet)));
        return call("writeCharacteristic", deliver, () -> callback.onCharacteristicWrite(this, which, GATT_SUCCESS));
    }

    public int writeDescriptor(BluetoothGattDescriptor which, byte[] value) { throw Phone.unmeant(); }

    public int writeCharacteristic(BluetoothGattCharacteristic which, byte[] value, int type) { throw Phone.unmeant(); }

    public boolean requestConnectionPriority(int priority) {
        phone.need(Phone.CONNECT);
        return priorities.add(priority);
    }

    public void disconnect() {
        phone.need(Phone.CONNECT);
        if (!phone.unanswered.contains("disconnect")) drop(GATT_SUCCESS);
    }

    public void close() {
        closed = true;
        phone.onBinder(phone.box::disconnected);
    }

    void drop(int status) {
        phone.onBinder(() -> {
            if (!closed) callback.onConnectionStateChange(this, status, STATE_DISCONNECTED);
        });
    }

    /** The box speaks unasked. */
    void say(String stream) { phone.onBinder(() -> tell(stream)); }

    /** Calls that were on their way when the connection was closed. */
    void callLate() {
        phone.onBinder(() -> {
            callback.onCharacteristicWrite(this, service.toBox, GATT_SUCCESS);
            callback.onConnectionStateChange(this, GATT_SUCCESS, STATE_DISCONNECTED);
        });
    }

    private void tell(String stream) {
        byte[] bytes = HEX.parseHex(stream);
        for (int at = 0; at < bytes.length && subscribed && listening && !closed; at += PACKET) {
            service.toPhone.setValue(Arrays.copyOfRange(bytes, at, Math.min(at + PACKET, bytes.length)));
            callback.onCharacteristicChanged(this, service.toPhone);
        }
    }

    private boolean call(String name, Runnable effect, Runnable answer) {
        phone.need(Phone.CONNECT);
        if (busy) phone.overlaps++;
        if (busy || closed) return false;
        String fault = Objects.requireNonNullElse(phone.faults.remove(name), "none");
        if (fault.equals("refuse")) return false;
        busy = true;
        switch (fault) {
            case "silence" -> {}
            case "drop" -> drop(GATT_SUCCESS);
            case "error" -> drop(ERROR);
            case "none" -> {
                if (!phone.unanswered.contains(name)) phone.onBinder(() -> finish(effect, answer));
            }
            default -> throw new IllegalArgumentException(fault);
        }
        return true;
    }

    private void finish(Runnable effect, Runnable answer) {
        effect.run();
        busy = false;
        if (!closed) answer.run();
    }
}
