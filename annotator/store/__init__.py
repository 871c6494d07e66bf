"""SQLite: schema, migrations, events and queries."""
