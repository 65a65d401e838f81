package android.bluetooth.le;

import android.os.ParcelUuid;
import fake.Phone;

public class ScanFilter {
    public static class Builder {
        public Builder setServiceUuid(ParcelUuid uuid) { return this; }

        public Builder setServiceUuid(ParcelUuid uuid, ParcelUuid mask) { throw Phone.unmeant(); }

        public ScanFilter build() { return new ScanFilter(); }
    }
}
