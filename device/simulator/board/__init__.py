"""The chip and the parts round it, and the stand-ins through which the firmware reaches them."""
