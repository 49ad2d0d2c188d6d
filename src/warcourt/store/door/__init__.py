"""What a club keeps to run its door and its office: invitations, reports and a log."""
