package android.bluetooth.le;

import java.util.List;

public abstract class ScanCallback {
    public static final int SCAN_FAILED_ALREADY_STARTED = 1, SCAN_FAILED_APPLICATION_REGISTRATION_FAILED = 2;
    public static final int SCAN_FAILED_INTERNAL_ERROR = 3, SCAN_FAILED_FEATURE_UNSUPPORTED = 4;

    public void onScanResult(int type, ScanResult result) {}
    public void onBatchScanResults(List<ScanResult> results) {}
    public void onScanFailed(int code) {}
}
