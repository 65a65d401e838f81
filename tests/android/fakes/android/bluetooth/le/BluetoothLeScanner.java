package android.bluetooth.le;

import android.app.PendingIntent;
import android.bluetooth.BluetoothAdapter;
import android.os.Build;
import fake.Phone;
import java.util.List;

public class BluetoothLeScanner {
    private final Phone phone = Phone.now;

    /** Its fault is "throw", or a code for onScanFailed. */
    public void startScan(List<ScanFilter> filters, ScanSettings settings, ScanCallback callback) {
        phone.need(Phone.SCAN);
        phone.scanStarts.add(callback);
        String fault = phone.faults.remove("startScan");
        if ("throw".equals(fault)) throw new SecurityException("The scan was forbidden");
        if (fault != null) {
            phone.onBinder(() -> callback.onScanFailed(Integer.parseInt(fault)));
            return;
        }
        phone.scans.add(callback);
        boolean allowed = Build.VERSION.SDK_INT >= 31 || phone.granted.contains(Phone.LOCATION);
        if (allowed && !phone.unanswered.contains("startScan")) report(callback);
    }

    public void stopScan(ScanCallback callback) {
        phone.scans.remove(callback);
        phone.need(Phone.SCAN);
        if (phone.state != BluetoothAdapter.STATE_ON) throw new IllegalStateException("BT Adapter is not turned ON");
    }

    public void flushPendingScanResults(ScanCallback callback) {}

    public void startScan(ScanCallback callback) { throw Phone.unmeant(); }
    public int startScan(List<ScanFilter> filters, ScanSettings settings, PendingIntent intent) { throw Phone.unmeant(); }
    public void stopScan(PendingIntent intent) { throw Phone.unmeant(); }

    void report(ScanCallback callback) {
        phone.onBinder(() -> callback.onScanResult(ScanSettings.CALLBACK_TYPE_ALL_MATCHES, new ScanResult()));
    }
}
