"""The moderator's dice in Star Fleet Battles by e-mail: volleys in a fixed order, from lists made beforehand."""
