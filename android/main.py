"""What python-for-android starts."""

import logging

from companion.app import main
from companion.platforms.android import Android

# python-for-android passes stderr on to logcat.
logging.basicConfig(level=logging.INFO)
main(Android())
