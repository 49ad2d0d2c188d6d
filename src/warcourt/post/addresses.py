"""Reads an e-mail address."""

MAX_ADDRESS = 254


def mailbox(typed: str) -> str | None:
    """The address in the ASCII form that every mail server takes, or None if it is no address."""
    from email_validator import EmailNotValidError, validate_email

    # A mail library would decode "=?…?=" in a header, and so write to some other address.
    if len(typed) > MAX_ADDRESS or "=?" in typed:
        return None
    try:
        checked = validate_email(
            typed.strip(), allow_smtputf8=False, check_deliverability=False, test_environment=True
        )
    except EmailNotValidError:
        return None
    return checked.ascii_email
