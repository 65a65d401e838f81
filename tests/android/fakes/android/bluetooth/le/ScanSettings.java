package android.bluetooth.le;

import fake.Phone;

public class ScanSettings {
    public static final int SCAN_MODE_LOW_LATENCY = 2, PHY_LE_ALL_SUPPORTED = 255, CALLBACK_TYPE_ALL_MATCHES = 1;
    public static final int MATCH_NUM_MAX_ADVERTISEMENT = 3, MATCH_MODE_AGGRESSIVE = 1;

    public static class Builder {
        public Builder setScanMode(int mode) { return this; }
        public Builder setReportDelay(long milliseconds) { return this; }
        public Builder setNumOfMatches(int number) { return this; }
        public Builder setMatchMode(int mode) { return this; }
        public Builder setCallbackType(int type) { return this; }
        public ScanSettings build() { return new ScanSettings(); }

        public Builder setPhy(int phy) {
            Phone.since(26, "setPhy");
            return this;
        }
    }
}
