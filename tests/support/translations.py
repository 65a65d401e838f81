"""Small .po files, as a translator might write them."""

import shutil

from tests.support.paths import ROOT

THREE_FORMS = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"


def entry(key, english, *texts):
    """Two or more `texts` make a plural, whose `english` is its singular and plural."""
    if len(texts) == 1:
        return f'msgctxt "{key}"\nmsgid "{english}"\nmsgstr "{texts[0]}"\n'
    forms = "".join(f'msgstr[{number}] "{text}"\n' for number, text in enumerate(texts))
    return f'msgctxt "{key}"\nmsgid "{english[0]}"\nmsgid_plural "{english[1]}"\n{forms}'


NAME = entry("language-name", "English", "Polski")
LIVES = entry("life", ("a life", "{0} lives"), "życie", "{0} życia", "{0} żyć")


def write(file, *entries, rule=THREE_FORMS):
    header = f'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {rule}\\n"\n'
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join([header, *entries]), encoding="utf-8")


def english_only(folder):
    """Stands for shared_rules, with no translation yet."""
    (folder / "locale").mkdir()
    shutil.copy(ROOT / "shared_rules" / "locale" / "en.po", folder / "locale")
    return folder
