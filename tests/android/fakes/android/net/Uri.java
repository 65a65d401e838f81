package android.net;

public class Uri {
    private String text;

    public static Uri parse(String text) {
        Uri uri = new Uri();
        uri.text = text;
        return uri;
    }

    public String toString() { return text; }
}
