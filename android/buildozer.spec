# Paths are those of the folder that stage.py fills. docs/android.md has the steps.
[app]
title = Bluffbox
package.name = bluffbox
package.domain = org.bluffbox
# python-for-android makes the version code of this, so it rises with the version.
version.filename = pyproject.toml
version.regex = (?m)^version = "(.+)"
source.dir = app
icon.filename = icon.png
presplash.filename = icon.png
android.presplash_color = #13101F
orientation = portrait, landscape, portrait-reverse, landscape-reverse
android.manifest.orientation = fullUser
fullscreen = 1

# Kivy is the version that this python-for-android has patches for. Its recipe pulls in the last two,
# whose newer releases have compiled wheels that the build can't use. The underscores matter.
requirements = python3,kivy==2.3.1,pyjnius,android,sqlite3,bleak==3.1.0,font_fredoka_one==0.0.4,openskill==6.2.0,arabic_reshaper==3.1.0,python_bidi==0.4.2,six,h11==0.16.0,segno==1.6.6,charset_normalizer==2.1.1,chardet==5.2.0
android.add_src = java

# INTERNET is for the guests' port on the local network. The app connects to nothing.
android.permissions =
    (name=android.permission.BLUETOOTH_SCAN;usesPermissionFlags=neverForLocation),
    android.permission.BLUETOOTH_CONNECT,
    (name=android.permission.BLUETOOTH;maxSdkVersion=30),
    (name=android.permission.BLUETOOTH_ADMIN;maxSdkVersion=30),
    (name=android.permission.ACCESS_FINE_LOCATION;maxSdkVersion=30),
    android.permission.INTERNET,
    android.permission.VIBRATE
# The boxes' keys stay on this phone.
android.allow_backup = False

android.api = 35
# bleak's scanner calls setPhy, which came with Android 8.
android.minapi = 26
android.ndk = 28c
android.archs = arm64-v8a
android.release_artifact = apk
android.accept_sdk_license = True
# v2026.05.09
p4a.branch = master
p4a.commit = 58d21141f17c889bf8585f5665921d72028f8831

[buildozer]
log_level = 2
