"""Changing a member field by field, so that one change never undoes another that was made in the meantime."""

from collections.abc import Mapping
from typing import Any

from starcombat_tui.campaign.party import Character, Member, Party, PartyShip
from starcombat_tui.rules.d6.condition import STATES

Fields = dict[str, Any]
"""A member as flat JSON, with a key for each skill and each weapon's ammunition. A default is left out."""
Patch = dict[str, tuple[Fields | None, Fields | None]]
"""By member: what it was, and what it became."""
_HARM = ("damage", "knocked_out", "shields_lost", "faults")
"""These are one field, since a repair changes them together."""
_TABLES = ("skills", "ammo")
_MOST_POINTS = {"force_points": 99, "character_points": 999}


def fields_of(member: Member) -> Fields:
    fields = member.model_dump(mode="json", exclude_defaults=True, exclude={"sheet"})
    for table in _TABLES:
        fields |= {f"{table}/{name}": value for name, value in fields.pop(table, {}).items()}
    if harm := {key: fields.pop(key) for key in _HARM if key in fields}:
        fields["harm"] = harm
    return fields | ({"sheet": member.sheet.tidy_tree()} if isinstance(member, PartyShip) else {})


def tree_of(fields: Fields) -> Fields:
    tree = {key: value for key, value in fields.items() if value is not None and key != "harm" and "/" not in key}
    for key, value in fields.items():
        table, _, name = key.partition("/")
        if name and value is not None:
            tree.setdefault(table, {})[name] = value
    return tree | (fields.get("harm") or {})


def member_of(fields: Fields) -> Member:
    return (PartyShip if "sheet" in fields else Character).model_validate(tree_of(fields))


def patch_between(before: Party, after: Party) -> Patch:
    old, new = before.members, after.members
    return {
        key: (fields_of(old[key]) if key in old else None, fields_of(new[key]) if key in new else None)
        for key in old | new
        if old.get(key) != new.get(key)
    }


def _differences(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    return [key for key in {**old, **new} if old.get(key) != new.get(key)]


def _points_after(key: str, present: Any, old: Any, new: Any) -> int | None:
    """Points are counted up and down, so an award and a spending both stand. None if these are not such counts."""
    if key in _MOST_POINTS and None not in (present, old, new):
        return int(max(0, min(_MOST_POINTS[key], present + new - old)))
    return None


def patched(party: Party, patch: Patch, *, insist: bool) -> tuple[Party, list[str]]:
    """Also returns the names of those in which something was left, since it had changed again in the meantime."""
    members, left = party.members, []
    for member, (old, new) in patch.items():
        if new is None:
            members.pop(member, None)
        elif old is None:
            members.setdefault(member, member_of(new))
        elif member in members:
            fields = fields_of(members[member])
            for key in _differences(old, new):
                if (points := _points_after(key, fields.get(key), old.get(key), new.get(key))) is not None:
                    fields[key] = points
                elif insist or fields.get(key) in (old.get(key), new.get(key)):
                    fields[key] = new.get(key)
                else:
                    left.append(members[member].name)
            members[member] = member_of(fields)
    return party.with_members(members.values()), list(dict.fromkeys(left))


def _is_worse(key: str, new: Any, old: Any) -> bool:
    def gravity(harm: Fields) -> tuple[int, int]:
        losses = len(harm.get("knocked_out", ())) + len(harm.get("faults", ())) + harm.get("shields_lost", 0)
        return STATES.index(harm.get("damage", "none")), losses

    if key == "harm":
        return gravity(new or {}) > gravity(old or {})
    if key.startswith("ammo/"):
        return new is not None and (old is None or new < old)
    return key == "wounds" and (new or 0) > (old or 0)


def _on_top(base: Fields, then: Fields, now: Fields) -> Fields:
    """Harm from a game that has no faults, added to a ship that had some: it knew them only as lost systems."""
    was, out = set(then.get("knocked_out", ())), now.get("knocked_out", ())
    lost = [name for name in out if name not in was or name in base.get("knocked_out", ())]
    shields = max(0, base.get("shields_lost", 0) + now.get("shields_lost", 0) - then.get("shields_lost", 0))
    faults = [fault for fault in base["faults"] if now.get("damage") or fault.get("lasting") or not then.get("damage")]
    harm = {"damage": now.get("damage"), "knocked_out": lost, "shields_lost": shields, "faults": faults}
    return {key: value for key, value in harm.items() if value}


def carried(present: Fields, agreed: Fields, seen: Fields, now: Fields, before: Fields) -> None:
    """Carry into the party's `present` fields what a fight has changed since it was last read.

    At that reading the fight had `seen` and the party `agreed`. Where the GM has changed a field since, as by a repair,
    that stands unless the fight has done new harm. `before` has what the party and the fight each had before the fight
    changed a field, so that an undo there gives the party its own back. All are brought up to date.
    """
    for key in _differences(seen, now):
        new, is_edited = now.get(key), present.get(key) != agreed.get(key)
        if (points := _points_after(key, present.get(key), seen.get(key), new)) is not None:
            present[key] = points
        elif not is_edited or _is_worse(key, new, seen.get(key)):
            if is_edited or key not in before:
                before[key] = [present.get(key), seen.get(key)]
            base, then = before[key]
            has_faults = [key == "harm" and bool((each or {}).get("faults")) for each in (base, then, new)]
            is_layered = has_faults == [True, False, False]
            present[key] = (
                base if new == then else (_on_top(base, then or {}, new or {}) or None) if is_layered else new
            )
        else:
            continue
        seen[key], agreed[key] = new, present[key]
