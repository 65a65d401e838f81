"""What the link has to say beyond the box's own refusals. The translations are model-written."""

from shared_rules.words import Words

WORDS: Words = {
    "no-adapter": (
        "No Bluetooth was found on this device. The box also plays without a phone.",
        "Auf diesem Gerät wurde kein Bluetooth gefunden. Die Box spielt auch ohne Handy.",
        "Der blev ikke fundet Bluetooth på denne enhed. Boksen spiller også uden telefon.",
    ),
    "no-bluetooth-off": (
        "Bluetooth is off. Turn it on to find the box.",
        "Bluetooth ist aus. Schalte es ein, um die Box zu finden.",
        "Bluetooth er slået fra. Slå det til for at finde boksen.",
    ),
    "no-scan": (
        "The search for boxes failed. Turn Bluetooth off and on again.",
        "Die Suche nach Boxen ist fehlgeschlagen. Schalte Bluetooth aus und wieder ein.",
        "Søgningen efter bokse mislykkedes. Slå Bluetooth fra og til igen.",
    ),
    "no-permission": (
        "To find the box, allow Bluffbox to use Bluetooth (Nearby devices) in the settings.",
        "Erlaube Bluffbox in den Einstellungen Bluetooth (Geräte in der Nähe), um die Box zu finden.",
        "Giv Bluffbox lov til at bruge Bluetooth (Enheder i nærheden) i indstillingerne for at finde boksen.",
    ),
    "no-location-permission": (
        "This Android finds the box only if you allow Location in the settings. Bluffbox never reads it.",
        "Dieses Android findet die Box nur, wenn du den Standort erlaubst. Bluffbox liest ihn nie.",
        "Denne Android finder kun boksen, hvis du tillader Placering. Bluffbox læser den aldrig.",
    ),
    "no-location-off": (
        "This Android finds the box only while Location is on. Bluffbox never reads it.",
        "Dieses Android findet die Box nur bei eingeschaltetem Standort. Bluffbox liest ihn nie.",
        "Denne Android finder kun boksen, når Placering er slået til. Bluffbox læser den aldrig.",
    ),
    "no-terminal": (
        "Allow your terminal under System Settings > Privacy & Security > Bluetooth, then restart it.",
        "Erlaube dein Terminal in den Systemeinstellungen unter Datenschutz > Bluetooth und starte es neu.",
        "Tillad terminalen under Systemindstillinger > Anonymitet & sikkerhed > Bluetooth, og genstart den.",
    ),
    "no-unreachable": (
        "The box can't be reached. Move closer. It takes three phones at a time.",
        "Die Box ist nicht erreichbar. Geh näher heran. Sie nimmt drei Handys zugleich.",
        "Boksen kan ikke nås. Gå tættere på. Den tager tre telefoner ad gangen.",
    ),
    "no-box-in-sight": (
        "No box in sight. Press OK on it to wake it. It takes three phones at a time.",
        "Keine Box in Sicht. Drück OK, um sie zu wecken. Sie nimmt drei Handys zugleich.",
        "Ingen boks i sigte. Tryk på OK for at vække den. Den tager tre telefoner ad gangen.",
    ),
    "no-forgotten": (
        "The box has forgotten this phone. On the box, choose Settings > Pair a phone, then tap it here.",
        "Die Box hat dieses Handy vergessen. Wähle dort Optionen > Handy koppeln und tippe sie hier an.",
        "Boksen har glemt denne telefon. Gå til Valg > Par en telefon på den, og tryk så på den her.",
    ),
    "no-keys-damaged": (
        "The list of paired boxes was unreadable and was set aside as {0}. Pair again.",
        "Die Liste gekoppelter Boxen war unlesbar und liegt jetzt als {0} bei. Kopple neu.",
        "Listen over parrede bokse kunne ikke læses og er lagt til side som {0}. Par igen.",
    ),
    "no-keys-unsaved": (
        "The pairing could not be saved, and lasts until the app closes. Free some space.",
        "Die Kopplung ließ sich nicht speichern und gilt nur bis zum Schließen der App. Schaffe Platz.",
        "Parringen kunne ikke gemmes og gælder kun, til appen lukkes. Frigør noget plads.",
    ),
}
