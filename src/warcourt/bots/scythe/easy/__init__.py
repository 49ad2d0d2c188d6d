"""The `easy` bot: rules of thumb, and no search."""
