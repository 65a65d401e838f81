package android.os;

import java.util.UUID;

public class ParcelUuid {
    private UUID uuid;

    public static ParcelUuid fromString(String text) {
        ParcelUuid parcel = new ParcelUuid();
        parcel.uuid = UUID.fromString(text);
        return parcel;
    }

    public String toString() { return uuid.toString(); }
}
