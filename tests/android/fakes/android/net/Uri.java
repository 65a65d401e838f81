package android.net;

public class Uri implements android.os.Parcelable {
    private String text;

    public static Uri parse(String text) {
        Uri uri = new Uri();
        uri.text = text;
        return uri;
    }

    public String toString() { return text; }
}
