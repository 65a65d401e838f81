package android.bluetooth.le;

import android.os.ParcelUuid;
import android.util.SparseArray;
import fake.Phone;
import java.util.*;

public class ScanRecord {
    public String getDeviceName() { return Phone.now.boxName; }
    public List<ParcelUuid> getServiceUuids() { return new ArrayList<>(List.of(ParcelUuid.fromString(Phone.now.service))); }
    public int getTxPowerLevel() { return Integer.MIN_VALUE; }
    public SparseArray<byte[]> getManufacturerSpecificData() { return new SparseArray<>(); }
    public Map<ParcelUuid, byte[]> getServiceData() { return new HashMap<>(); }

    public byte[] getManufacturerSpecificData(int maker) { throw Phone.unmeant(); }
    public byte[] getServiceData(ParcelUuid uuid) { throw Phone.unmeant(); }
}
