"""French, German and Spanish: their labels, and the words of a value that decide a figure. Accents are ignored."""

import re
import unicodedata

LABELS = {
    "name": "nom, nombre, bezeichnung",
    "craft": "appareil, vaisseau, engin, schiff, raumschiff, fahrzeug, nave, astronave, vehiculo",
    "model": "modele, modell, modelo, classe, klasse, clase",
    "type": "typ, tipo",
    "scale": "echelle, massstab, skala, grossenordnung, grossenklasse, escala",
    "length": "longueur, taille, lange, longitud, eslora",
    "skill": "competence, fertigkeit, fahigkeit, habilidad",
    "crew": "equipage, servants, besatzung, mannschaft, tripulacion, dotacion",
    "crew skill": "competences de l equipage, competence de l equipage, competence equipage, competences equipage, "
    "competence d equipage, niveau d equipage, niveau de l equipage, "
    "besatzungsfertigkeiten, besatzungsfertigkeit, mannschaftsfertigkeiten, "
    "fertigkeiten der besatzung, fertigkeit der besatzung, habilidad de la tripulacion, habilidades de la tripulacion, "
    "habilidad tripulacion",
    "gunners": "artilleurs, canonniers, schutzen, kanoniere, artilleros",
    "skeleton": "equipage minimum, equipage reduit, notbesatzung, mindestbesatzung, tripulacion minima",
    "hyperdrive": "hyperpropulsion, hyperpropulseur, multiplicateur d hyperpropulsion, multiplicateur d hyperdrive, "
    "multiplicateur d hyperpropulseur, hyperantrieb, hyperraumantrieb, hyperantriebsmultiplikator, "
    "hyperantrieb multiplikator, hiperimpulsor, hipermotor, hiperpropulsor, multiplicador de hiperimpulsor, "
    "multiplicador de hipermotor, multiplicador de hiperespacio, multiplicador de hiperimpulso",
    "nav computer": "ordinateur de navigation, navordinateur, navigationscomputer, ordenador de navegacion, "
    "computadora de navegacion",
    "maneuverability": "maniabilite, manoeuvrabilite, manovrierfahigkeit, manovrierbarkeit, wendigkeit, "
    "maniobrabilidad, maniobra",
    "space": "espace, vitesse spatiale, vitesse espace, weltraum, raum, raumgeschwindigkeit, weltraumgeschwindigkeit, "
    "espacio, velocidad espacial, velocidad en el espacio",
    "speed": "vitesse, vitesse subluminique, geschwindigkeit, unterlichtgeschwindigkeit, sublichtgeschwindigkeit, "
    "velocidad, velocidad subluz, velocidad sublumínica",
    "atmosphere": "vitesse atmospherique, atmosphare, atmosfera, velocidad atmosferica",
    "hull": "coque, hulle, rumpf, rumpfstarke, schiffshulle, casco",
    "shields": "ecrans, ecran, boucliers, bouclier, schilde, schild, schutzschilde, deflektorschilde, escudos, escudo, "
    "pantallas",
    "sensors": "senseurs, capteurs, sensoren, sensores",
    "sensor mode": "passif, detection, balayage, recherche, focalisation, passiv, scannen, suche, suchen, fokus, "
    "pasivo, rastreo, exploracion, busqueda, foco, enfoque",
    "weapons": "armes, armement, waffen, bewaffnung, armas, armamento",
    "arc": "arc de tir, angle de tir, feuerwinkel, feuerbereich, schussfeld, schusswinkel, arco de fuego, "
    "arco de tiro, arco de disparo, arco",
    "fire control": "ordinateur de visee, controle de tir, conduite de tir, visee, feuerkontrolle, feuerleitung, "
    "feuerleitsystem, control de fuego, control de tiro, control de disparo",
    "range": "portee, portee spatiale, portee espace, reichweite, raumreichweite, weltraumreichweite, "
    "reichweite weltraum, reichweite im weltraum, alcance, alcance espacial, alcance en el espacio",
    "damage": "dommages, degats, schaden, dano, dommages combines, degats combines, gesamtschaden, dano combinado",
    "ammo": "munitions, munition, municion",
    "fire rate": "cadence de tir, cadence, feuerrate, cadencia de fuego, cadencia",
    "weapon fact": "portee atmospherique, portee atmosphere, atmospharenreichweite, reichweite atmosphare, "
    "alcance atmosferico, alcance en atmosfera",
    "ship fact": "passagers, capacite de soute, soute, autonomie, hyperpropulsion de secours, hyperdrive de secours, "
    "passagiere, frachtkapazitat, ladekapazitat, vorrate, reservehyperantrieb, ersatzhyperantrieb, pasajeros, "
    "capacidad de carga, autonomia, consumibles, hiperimpulsor de reserva, hiperimpulsor de seguridad",
    "note": "prix, cout, kosten, preis, coste, precio",
}
FOREIGN_ATTRIBUTES = {
    "dexterity": "dextérité geschicklichkeit geschick destreza",
    "knowledge": "savoir connaissances wissen conocimiento conocimientos",
    "mechanical": "mécanique mechanik mecánica",
    "perception": "wahrnehmung percepción",
    "strength": "vigueur stärke fortaleza fuerza",
    "technical": "technique technik técnica",
}
FOREIGN_FACTS = {
    **dict.fromkeys(("points de force", "machtpunkte", "puntos de fuerza", "puntos de la fuerza"), "force points"),
    **dict.fromkeys(("points de personnage", "charakterpunkte", "puntos de personaje"), "character points"),
    **dict.fromkeys(("déplacement", "bewegung", "movimiento"), "move"),
    **dict.fromkeys(("équipement", "ausrüstung", "equipo"), "equipment"),
}
_NUMBERS = {
    word: number
    for words in (
        "un|une deux trois quatre cinq six sept huit neuf dix onze douze",
        "ein|eine zwei drei vier funf sechs sieben acht neun zehn elf zwolf",
        "uno|una dos tres cuatro cinco seis siete ocho nueve diez once doce",
    )
    for number, spellings in enumerate(words.split(), 1)
    for word in spellings.split("|")
}
_WORDS = {
    # Before the guns themselves, whose names are in it.
    "gunnery": r"artillerie|artilleria|canons? de vaisseau|\w*bordwaffen|\w*bordgeschutze|\w*schiffsgeschutze",
    "capital": r"capita(?:ux|les?)|croiseur|grosskampfschiff\w*|grossschiff\w*|schlachtschiff\w*|kriegsschiff\w*"
    r"|(?:nave|buque|vaisseau|navire) de (?:linea|ligne|guerr[ae])",
    "starfighter": r"chasseurs?(?: stellaires?)?|\w*jager|cazas?(?: estelar(?:es)?)?",
    "none": r"aucune?s?|non|sans|keine?[rn]?|nein|ningun[oa]?",
    "front": r"avant|vorne?|bug|proa|delante(?:r[oa]s?)?|frente",
    "back": r"arriere|hinten|heck|popa|traser[oa]s?|atras|detras",
    "left": r"gauche|babord|links|backbord|izquierd[oa]s?|babor",
    "right": r"droite?|tribord|rechts|steuerbord|derech[oa]s?|estribor",
    "turret": r"tourelles?|(?:geschutz|dreh)?turm|torretas?",
    "fire-linked": r"(?:tir )?(?:jumel|coupl)ee?s?|(?:feuer)?(?:gekoppelt|verbunden)e?"
    r"|(?:fuego )?(?:enlaz|acopl|vincul)ad[oa]s?|disparan (?:a la vez|junt[oa]s)|tirent ensemble|feuern gemeinsam",
    "ion": r"ioniques?|ions|ionen\w*|iones|ionic[oa]s?",
    "torpedoes": r"torpilles?|\w+torpedos?(?:werfer)?|\w*raketen?(?:werfer)?|misil(?:es)?",
    "tractor": r"tracteurs?|traktorstrahl\w*|fangstrahl\w*",
    "cannon": r"\w*kanonen?|\w*geschutze?|canones",
    "each": r"chacune?|jeweils|je|cada un[oa]",
    "piloting": r"pilotage|piloter|pilotaje|pilotar|\w*steuern|\w*fliegen|raumtransporter|transportes? espacial(?:es)?",
    "shields": r"ecrans?|boucliers?|\w*schilde|escudos?|pantallas",
    "astrogation": r"astronavegacion|astrogacion|astronavigation",
    "repair": r"reparation|reparer|reparacion|reparar|\w*reparatur|reparieren",
    "sensors": r"senseurs|capteurs|sensoren|sensores",
    "passive": r"passif|passiv|pasivo",
    "scan": r"detection|balayage|scannen|rastreo|exploracion",
    "search": r"recherche|suchen?|busqueda",
    "focus": r"focalisation|fokus|foco|enfoque",
}
_FOREIGN = re.compile("|".join(rf"\b({words})\b" for words in _WORDS.values()), re.IGNORECASE)
_ENGLISH = list(_WORDS)
_IN_GERMAN = re.compile(r"(?i)(?:hülle|rumpf|rumpfstärke|mechanik|wahrnehmung) ?:? ?[0-9]{1,2}W")
_LIGATURES = str.maketrans({"ß": "ss", "œ": "oe", "Œ": "Oe"})


def unaccented(text: str) -> str:
    if text.isascii():
        return text
    return "".join(
        each for each in unicodedata.normalize("NFD", text.translate(_LIGATURES)) if not unicodedata.combining(each)
    )


def english(text: str) -> str:
    """Of a short value. It is for deciding by, and not for showing."""
    return _FOREIGN.sub(lambda word: _ENGLISH[(word.lastindex or 1) - 1], unaccented(text[:400]))


def with_usual_dice(text: str) -> str:
    """German writes 4W for 4D."""
    return re.sub(r"(?<=[0-9])W6?\b", "D", text) if re.search(_IN_GERMAN, text) else text


def with_its_count(title: str) -> str:
    """In digits, where it starts with a word for a number."""
    word, _, rest = title.partition(" ")
    number = _NUMBERS.get(unaccented(word).lower())
    return f"{number} {rest}" if number and rest else title
