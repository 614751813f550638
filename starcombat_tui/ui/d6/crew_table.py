"""The crew as a table of a form."""

from starcombat_tui.rules.d6.fields import SKILLS
from starcombat_tui.ui.form import Field, Table

_HEADS = ("Pilot", "Gunry", "Shlds", "Astro", "Repr")


def crew_table(stations: str, about: str = "", *more: Field) -> Table:
    name = Field("name", "Name", f"Type over a name, or add someone on the last row. {about}", width=11)
    skills = [
        Field(skill, head, f"{skill.capitalize()}, such as 4D+1. Left empty, it is 2D.", width=5)
        for skill, head in zip(SKILLS, _HEADS, strict=True)
    ]
    posts = Field("stations", "Stations", f"With commas between; a few letters of each will do: {stations}.")
    force = Field("force_points", "FP", "Force points. Left empty, the players keep count.", width=2)
    return Table("crew", "Crew", [name, *skills, posts, force, *more])
