"""The crew as a table of a form."""

from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.ui.kit.form_parts import FormField, FormTable

_HEADS = ("Pilot", "Gunry", "Shlds", "Astro", "Repr")


def crew_table(stations: str, about: str = "", *more: FormField) -> FormTable:
    name = FormField("name", "Name", f"Type over a name, or add someone on the last row. {about}", width=11)
    skills = [
        FormField(skill, head, f"{skill.capitalize()}, such as 4D+1. Left empty, it is 2D.", width=5)
        for skill, head in zip(SKILLS, _HEADS, strict=True)
    ]
    posts = FormField("stations", "Stations", f"With commas between; a few letters of each will do: {stations}.")
    force = FormField("force_points", "FP", "Force points. Left empty, the players keep count.", width=2)
    return FormTable("crew", "Crew", [name, *skills, posts, force, *more])
