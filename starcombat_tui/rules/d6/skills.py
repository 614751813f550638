"""The six attributes, and which of them each skill falls back on."""

from starcombat_tui.words import folded

_SKILLS_OF = {
    "dexterity": "archaic guns, blaster, blaster artillery, bowcaster, bows, brawling parry, dodge, firearms, grenade, "
    "heavy weapons, lightsaber, melee, melee combat, melee parry, missile weapons, pick pocket, running, "
    "thrown weapons, vehicle blasters",
    "knowledge": "alien races, alien species, bureaucracy, business, cultures, intimidation, languages, "
    "law enforcement, planetary systems, scholar, streetwise, survival, tactics, technology, value, willpower",
    "mechanical": "piloting, gunnery, shields, astrogation, beast riding, communications, ground vehicle operation, "
    "repulsorlift operation, sensors, swoop operation, walker operation",
    "perception": "bargain, command, con, forgery, gambling, hide, hide/sneak, investigation, persuasion, search, "
    "sneak",
    "strength": "brawling, climbing/jumping, lifting, stamina, swimming",
    "technical": "repair, blaster repair, computer programming/repair, demolition, droid programming/repair, "
    "first aid, medicine, repulsorlift repair, security",
}
ATTRIBUTES = tuple(_SKILLS_OF)
ATTRIBUTE_OF = {skill: attribute for attribute, skills in _SKILLS_OF.items() for skill in skills.split(", ")}
_BOOK_NAMES = {f"starship {skill}": skill for skill in ("piloting", "gunnery", "shields", "repair")}


def skill_name(typed: str) -> str:
    """As the tracker spells it. The books put "starship" before four of those that a fight uses."""
    word = folded(typed)
    return _BOOK_NAMES.get(word, word if word in ATTRIBUTE_OF else typed)
