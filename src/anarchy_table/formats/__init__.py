"""The files people bring and take away: sheets, scripts, Foundry actors, templates."""
