"""Running a club: its door, its admins' work, and accounts that are renamed or deleted."""
