"""The user's folder over the bundled one: settings, formulas, scenarios, tables and pages, validated."""
