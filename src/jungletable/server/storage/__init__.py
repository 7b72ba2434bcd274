"""The database: SQL, migrations, backups, and pub/sub between server processes."""
