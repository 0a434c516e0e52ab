"""The languages, and `tr`, through which every visible string goes."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from yatzy.folders import resource

# Code: the language's own name, and the rule set that its speakers meet first, if they have one.
LANGUAGES = {
    "da": ("Dansk", "danish5"),
    "de": ("Deutsch", "german"),
    "en": ("English", ""),
    "fi": ("Suomi", "scandinavian"),
    "fr": ("Français", "german"),
    "nb": ("Norsk bokmål", "scandinavian"),
    "nl": ("Nederlands", "american"),
    "sv": ("Svenska", "scandinavian"),
}


def tr(text: str, disambiguation: str = "", n: int = -1) -> str:
    """Translate. lupdate finds only plain literals, and none inside an f-string.

    Put names in afterwards, with `str.format`, so that a "%n" in one stays as it is.
    """
    return QCoreApplication.translate("", text, disambiguation, n)


def system_language() -> str:
    for tag in QLocale.system().uiLanguages():
        code = tag.split("-")[0]
        code = "nb" if code in ("no", "nn") else code
        if code in LANGUAGES:
            return code
    return "en"


def first_rules(chosen: str) -> str:
    """The rule set of a first start: the chosen language's, or else the system's."""
    own = (LANGUAGES[code][1] for code in (chosen, system_language()) if code in LANGUAGES)
    return next(filter(None, own), "german")


def use_language(code: str) -> None:
    """Translate from now on into this language; "" follows the system."""
    app = QCoreApplication.instance()
    assert app is not None
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)

    code = code or system_language()
    system = QLocale.system()
    QLocale.setDefault(system if system.name().startswith(code) else QLocale(code))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    ours = str(resource("translations"))
    # Qt has no Norwegian of its own, so a qtbase file is looked for among ours too.
    for name, folder in (("qtbase", qt_folder), ("qtbase", ours), ("yatzy", ours)):
        translator = QTranslator()
        if translator.load(f"{name}_{code}", folder):
            translator.setParent(app)
            app.installTranslator(translator)


def number(value: float, decimals: int = 0) -> str:
    rounded = round(value, decimals) + 0.0  # adding zero drops the sign of -0.0
    return QLocale().toString(rounded, "f", decimals).replace("-", "−")


def signed(value: float, decimals: int = 0) -> str:
    return ("+" if round(value, decimals) > 0 else "") + number(value, decimals)


def percent(share: float, decimals: int = 0) -> str:
    """Never rounds a mere chance to a certainty."""
    least = 10.0**-decimals
    shown = min(max(share * 100, least), 100 - least) if 1e-6 < share < 1 - 1e-6 else share * 100
    sign = "<" if shown > share * 100 else ">" if shown < share * 100 else ""
    return sign + tr("{number}%").format(number=number(shown, decimals))


def labelled(label: str, text: str) -> str:
    """The two with a colon between them, which French sets off by a space."""
    return tr("{label}: {text}").format(label=label, text=text)


def listed(items: list[str]) -> str:
    """Such as "Anna, Ben and Cleo"."""
    return QLocale().createSeparatedList(items)
