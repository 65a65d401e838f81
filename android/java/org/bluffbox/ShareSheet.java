package org.bluffbox;

import android.app.Activity;
import android.content.ContentValues;
import android.content.Intent;
import android.net.Uri;
import android.os.Parcelable;
import android.provider.MediaStore;

/**
 * Hands a picture to Android's share sheet. That takes only a content URI, and python-for-android's manifest
 * has no place for a provider of our own, so the picture goes into the phone's pictures first.
 */
public final class ShareSheet {
    private static final String TYPE = "image/png";

    /** From Android 10, where this needs no permission. Null if the storage won't have it. */
    public static Uri newPicture(Activity activity, String name) {
        ContentValues values = new ContentValues();
        values.put("_display_name", name);
        values.put("mime_type", TYPE);
        values.put("relative_path", "Pictures/Bluffbox");
        return activity.getContentResolver().insert(MediaStore.Images.Media.EXTERNAL_CONTENT_URI, values);
    }

    public static void discard(Activity activity, Uri picture) {
        activity.getContentResolver().delete(picture, null, null);
    }

    public static void offer(Activity activity, Uri picture) {
        Intent send = new Intent("android.intent.action.SEND");
        send.setType(TYPE);
        send.putExtra("android.intent.extra.STREAM", (Parcelable) picture);
        send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
        activity.startActivity(Intent.createChooser(send, null));
    }
}
